import { PROFILES, type Generator } from '../../generator';
import { simplerStarts, startFor, tweaked } from '../../tiles/generate';
import { ORDERED_3X3, type TileBoard } from '../../tiles/layout';
import { goalOf } from './rules';

export const generator: Generator<TileBoard> = {
  profiles: () => PROFILES,
  generate: (profile, { random, scale }) => ({
    tiles: startFor(ORDERED_3X3, profile, random, scale),
  }),
  simplify: (board) =>
    Array.from(simplerStarts(board.tiles, goalOf(board)), (tiles) => ({ tiles })),
  tweak: ({ tiles }, random) => ({ tiles: tweaked(tiles, random) }),
};
