import { PROFILES, type Generator } from '../../generator';
import { layoutsOnRoute, shuffled, simplerStarts, startFor, tweaked } from '../../tiles/generate';
import { BLANK, NUMBERED, type Layout } from '../../tiles/layout';
import { luogu } from './format';
import { RING, type NineGrid } from './rules';

/** The same case with its tiles renamed so that the goal reads in order. */
function renumbered({ tiles, goal }: NineGrid): NineGrid {
  const order = goal.replace(BLANK, '');
  const rename = (layout: Layout): Layout =>
    layout.replace(/\d/g, (tile) => NUMBERED[order.indexOf(tile)]);
  return { tiles: rename(tiles), goal: rename(goal) };
}

export const generator: Generator<NineGrid> = {
  profiles: (format) => PROFILES.filter((it) => it !== 'unsolvable' || format.name !== luogu.name),

  generate(profile, { random, scale, format }) {
    const goal = format.name === luogu.name ? RING : shuffled(RING, random);
    return { tiles: startFor(goal, profile, random, scale), goal };
  },

  *simplify(board) {
    for (const tiles of simplerStarts(board.tiles, board.goal)) yield { ...board, tiles };
    for (const goal of layoutsOnRoute(board.tiles, board.goal).slice(0, -1))
      yield { ...board, goal };
    const plainer = renumbered(board);
    if (plainer.goal !== board.goal) yield plainer;
  },

  tweak: (board, random) => ({ ...board, tiles: tweaked(board.tiles, random) }),
};
