import type { Layout } from '../../tiles/layout';
import { factorial } from '../../tiles/order';
import type { Numbering } from '../problem';

/**
 * Numbers the arrangements of a layout's tiles by Cantor's ranking: for each cell, how many later
 * tiles are smaller, read as one number in the factorial base. 16! is still a safe integer.
 */
export function cantorRanking(model: Layout): Numbering<Layout> {
  const sorted = [...model].sort().join('');
  const { length } = model;
  const weights = Array.from(model, (_, cell) => factorial(length - 1 - cell));
  return {
    keyCount: factorial(length),

    key(layout) {
      let rank = 0;
      for (let cell = 0; cell < length; cell++) {
        const tile = layout.charCodeAt(cell);
        let smaller = 0;
        for (let later = cell + 1; later < length; later++) {
          smaller += Number(layout.charCodeAt(later) < tile);
        }
        rank += smaller * weights[cell];
      }
      return rank;
    },

    stateOf(rank) {
      let [layout, unused, rest] = ['', sorted, rank];
      for (const weight of weights) {
        const smaller = Math.floor(rest / weight);
        rest -= smaller * weight;
        layout += unused[smaller];
        unused = unused.slice(0, smaller) + unused.slice(smaller + 1);
      }
      return layout;
    },
  };
}
