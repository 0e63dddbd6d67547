const MOST_REMEMBERED = 2000;

/** The same function, but each text is worked out once. For pure functions whose few inputs recur all through a batch. */
export function remembering<Value extends object | string>(work: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    let value = known.get(text);
    if (value === undefined) {
      if (known.size >= MOST_REMEMBERED) known.clear();
      value = work(text);
      if (text.length < 100) known.set(text, value);
    }
    return value;
  };
}
