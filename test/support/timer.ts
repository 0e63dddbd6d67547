/** A `Timer` that moves only when it is told to. */
export function fakeTimer() {
  let now = 0;
  const alarms = new Set();
  return {
    now: () => now,
    at(time, callback) {
      const alarm = { time, callback };
      alarms.add(alarm);
      return () => void alarms.delete(alarm);
    },
    advance(milliseconds) {
      const end = now + milliseconds;
      for (;;) {
        const [next] = [...alarms].filter(({ time }) => time <= end).sort((one, other) => one.time - other.time);
        if (!next) break;
        alarms.delete(next);
        now = Math.max(now, next.time);
        next.callback();
      }
      now = end;
    },
  };
}
