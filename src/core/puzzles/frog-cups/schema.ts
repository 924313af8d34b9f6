import * as z from 'zod/mini';
import { MOST_CUPS } from './rules';

const row = z.string().check(z.minLength(1), z.maxLength(MOST_CUPS), z.regex(/^[WB]*(\*[WB]*)?$/));

export const schema = z
  .strictObject({ start: row, goal: row })
  .check(z.refine(({ start, goal }) => start.length === goal.length));
