import type { Random } from '../../design/random';
import { paint } from '../../grid/edits';
import { makeGrid, type Grid } from '../../grid/grid';
import { digLabyrinth } from '../../grid/shapes';
import { chequerSign } from './edits';
import { GOAL, rules, START } from './rules';

/** The last cell that a flood from `origin` reaches. */
function farthestFrom(signs: Grid, origin: number): number {
  const reached = new Set([origin]);
  let last = origin;
  for (const cell of reached) {
    last = cell;
    for (const move of rules.moves(signs, cell)) {
      const step = rules.apply(signs, cell, move);
      if ('state' in step) reached.add(step.state);
    }
  }
  return last;
}

/**
 * A labyrinth with A and B at the ends of its longest road. Its corridors follow one chequerboard
 * and its walls the other, so wherever a corridor meets a wall the signs are equal.
 */
export function windingField(side: number, random: Random): Grid {
  const isDug = digLabyrinth(side, side, random);
  const shift = random.integer(0, 1);
  const signs = makeGrid(side, side, (row, column) =>
    chequerSign(row + shift, isDug(row, column) ? column : column + 1),
  );
  const start = farthestFrom(signs, 0);
  return paint(paint(signs, start, START), farthestFrom(signs, start), GOAL);
}
