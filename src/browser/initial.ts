/** What stands for a name on a counter: the number of "Bot 2", or else its first letter, or else its first picture. */
export function initialOf(name: string): string {
  const [mark = ''] = /\d{1,2}$/.exec(name) ?? /\p{L}\p{M}*/u.exec(name) ?? /\p{RI}{2}|./u.exec(name) ?? [];
  return mark;
}
