/** A corridor whose answer is that many pushes. */
export const corridor = (pushes) => `1 ${pushes + 2}\nSB${'.'.repeat(pushes - 1)}T\n`;
export const corridors = (...pushes) => `${pushes.map(corridor).join('')}0 0\n`;

export const ROOM = '3 5\n.....\nSB..T\n.....\n0 0\n';

/** Eighty moves of the fifteen puzzle: it is never solved within a test. */
export const ENDLESS = 'x 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1\n';
