const FLAGS = [
  // An inlined `map` makes another kind of array than the usual one, so all the code that reads it is compiled again.
  '--no-turbo-inline-array-builtins',
  // More inlining takes longer to compile than it saves, above all while two threads keep both cores busy.
  '--max-inlined-bytecode-size-cumulative=150',
  // V8 lets the heap grow to four times what is in use, and a season keeps something of every game.
  '--heap-growing-percent=100',
];

/** For work of some seconds, on all threads. A thread that starts after this cannot use the saved bytecode. */
export function tuneV8(): void {
  process.getBuiltinModule('node:v8').setFlagsFromString(FLAGS.join(' '));
}
