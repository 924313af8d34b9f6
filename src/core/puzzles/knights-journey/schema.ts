import * as z from 'zod/mini';
import { LONGEST_SIDE } from './rules';

const side = z.int().check(z.gte(1), z.lte(LONGEST_SIDE));

export const schema = z.strictObject({ rows: side, columns: side });
