import type { Generator } from '../../generator';
import { swapTiles } from '../../tiles/edits';
import { BLANK, successors, type Layout, type TileBoard } from '../../tiles/layout';
import { movesLeft } from './distances';
import { ALL_CARDS } from './rules';

const HARDEST_KEPT = 12;
const EXTREMES_KEPT = 4;

/** There are only 120 boards, so they are simply listed, the shortest answers first. */
function listBoards(): TileBoard[] {
  const layouts = new Set<Layout>([ALL_CARDS]);
  for (const layout of layouts) for (const next of successors(layout)) layouts.add(next);
  return Array.from(layouts, (tiles) => ({ tiles })).sort((a, b) => movesLeft(a) - movesLeft(b));
}

const BOARDS = listBoards();

/** The shortest and longest answers, and rows whose space a careless reader drops. */
const EDGE_BOARDS = BOARDS.filter(
  ({ tiles }, rank) =>
    Math.min(rank, BOARDS.length - 1 - rank) < EXTREMES_KEPT ||
    tiles.startsWith(BLANK) ||
    tiles.endsWith(BLANK),
);

export const generator: Generator<TileBoard> = {
  profiles: () => ['random', 'edge', 'hard'],

  generate(profile, { random }) {
    if (profile === 'hard') return random.pick(BOARDS.slice(-HARDEST_KEPT));
    return random.pick(profile === 'edge' ? EDGE_BOARDS : BOARDS);
  },

  simplify: (board) => BOARDS.filter((other) => movesLeft(other) < movesLeft(board)),

  tweak(board, random) {
    const lastCell = board.tiles.length - 1;
    return swapTiles(board, random.integer(0, lastCell), random.integer(0, lastCell));
  },
};
