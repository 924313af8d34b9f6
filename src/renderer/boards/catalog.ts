import type { Puzzle } from '@core/puzzle';
import type { PuzzleId } from '@core/puzzles/ids';
import type { BoardView } from './board-view';

// The gallery shows every puzzle at once, so the window loads them all with its first script.
const puzzles = import.meta.glob<Puzzle>('../../core/puzzles/*/index.ts', {
  eager: true,
  import: 'puzzle',
});
const views = import.meta.glob<BoardView>('./*/index.ts', { eager: true, import: 'view' });

export const puzzleOf = (id: PuzzleId): Puzzle => puzzles[`../../core/puzzles/${id}/index.ts`];
export const viewOf = (id: PuzzleId): BoardView => views[`./${id}/index.ts`];
