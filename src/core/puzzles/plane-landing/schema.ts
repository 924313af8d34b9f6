import * as z from 'zod/mini';
import { LARGEST_VALUE, MOST_PLANES } from './rules';

const value = z.int().check(z.gte(0), z.lte(LARGEST_VALUE));
const plane = z.object({ arrival: value, fuel: value, landing: value });

export const schema = z.object({
  planes: z.array(plane).check(z.minLength(1), z.maxLength(MOST_PLANES)),
});
