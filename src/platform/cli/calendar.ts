/** Milliseconds since 1970, for what is stored. */
export function wallTime(): number {
  return Date.now();
}

/** "2026-03-14" in the user's time zone: the `date` of a new file. */
export function today(): string {
  return localTime(wallTime()).slice(0, 10);
}

/** "2026-03-14 19:05" in the user's time zone. */
export function localTime(time: number): string {
  const date = new Date(time);
  const two = (number: number): string => String(number).padStart(2, '0');
  const day = `${date.getFullYear()}-${two(date.getMonth() + 1)}-${two(date.getDate())}`;
  return `${day} ${two(date.getHours())}:${two(date.getMinutes())}`;
}
