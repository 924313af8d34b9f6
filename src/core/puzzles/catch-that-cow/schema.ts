import * as z from 'zod/mini';
import { FARTHEST_START } from './rules';

const position = z.int().check(z.gte(0), z.lte(FARTHEST_START));

export const schema = z.object({ farmer: position, cow: position });
