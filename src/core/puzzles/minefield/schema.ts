import * as z from 'zod/mini';
import { heightOf, widthOf } from '../../grid/grid';
import { gridSchema } from '../../grid/schema';
import { GOAL, LONGEST_SIDE, SHORTEST_SIDE, START } from './rules';

export const schema = gridSchema(/^[-+AB]+$/, LONGEST_SIDE, START + GOAL).check(
  z.refine((field) => heightOf(field) >= SHORTEST_SIDE && heightOf(field) === widthOf(field)),
);
