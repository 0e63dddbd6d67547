const MAX_CACHED = 2000;

/** Caches a pure function of a short text, for the few inputs that recur all through a batch. */
export function memoize<Value extends object | string>(compute: (text: string) => Value): (text: string) => Value {
  const cache = new Map<string, Value>();
  return (text) => {
    let value = cache.get(text);
    if (value === undefined) {
      if (cache.size >= MAX_CACHED) cache.clear();
      value = compute(text);
      if (text.length < 100) cache.set(text, value);
    }
    return value;
  };
}

/** The same for objects that never change. An entry lasts as long as its key. */
export function memoizeByObject<Key extends object, Value extends object | string>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const cache = new WeakMap<Key, Value>();
  return (key) => {
    let value = cache.get(key);
    if (value === undefined) {
      value = compute(key);
      cache.set(key, value);
    }
    return value;
  };
}
