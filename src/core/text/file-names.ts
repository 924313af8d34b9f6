/** "01", "02", … wide enough for `count` files. Users' own names never become file names. */
export function numberedName(index: number, count: number): string {
  return String(index + 1).padStart(Math.max(2, String(count).length), '0');
}
