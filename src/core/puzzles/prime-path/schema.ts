import * as z from 'zod/mini';
import { FEWEST_DIGITS, leastOf, MOST_DIGITS, mostOf } from './primes';

const number = z.int().check(z.gte(leastOf(FEWEST_DIGITS)), z.lte(mostOf(MOST_DIGITS)));

export const schema = z.object({ start: number, goal: number });
