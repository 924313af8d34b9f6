import * as z from 'zod/mini';
import { layoutSchema } from '../../tiles/schema';
import { ALL_CARDS } from './rules';

export const schema = z.strictObject({ tiles: layoutSchema(ALL_CARDS) });
