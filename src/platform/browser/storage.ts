/** `localStorage` belongs to the browser, `sessionStorage` to one tab. */
type Store = 'localStorage' | 'sessionStorage';

// A browser may refuse storage altogether. The page then works until it is reloaded.

export function readStored<Value>(store: Store, key: string): Value | undefined {
  try {
    return JSON.parse(window[store].getItem(key) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeStored<Value>(store: Store, key: string, value: Value): Value {
  try {
    window[store].setItem(key, JSON.stringify(value));
  } catch {}
  return value;
}

/** 128 bits. Plain http has no `randomUUID`. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
