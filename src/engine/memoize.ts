const MAX_CACHED = 2000;

/** The same function, but each text is worked out once. For pure functions whose few inputs recur all through a batch. */
export function memoize<Value extends object | string>(work: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    let value = known.get(text);
    if (value === undefined) {
      if (known.size >= MAX_CACHED) known.clear();
      value = work(text);
      if (text.length < 100) known.set(text, value);
    }
    return value;
  };
}

/** The same for objects that never change. Each is forgotten when nothing else holds it. */
export function memoizeByObject<Key extends object, Value extends object | string>(
  work: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = work(key);
      known.set(key, value);
    }
    return value;
  };
}
