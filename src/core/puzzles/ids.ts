/** Every puzzle, in the order shown. An id names the puzzle's folders and its texts. */
export const PUZZLE_IDS = [
  'knights-journey',
  'catch-that-cow',
  'prime-path',
  'pushing-boxes',
  'dearboys-puzzle',
  'eight',
  'minefield',
  'plane-landing',
  'card-swap',
  'frog-cups',
  'nine-grid',
] as const;

export type PuzzleId = (typeof PUZZLE_IDS)[number];
