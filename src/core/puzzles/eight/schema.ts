import * as z from 'zod/mini';
import { ORDERED_3X3, ORDERED_4X4 } from '../../tiles/layout';
import { layoutSchema } from '../../tiles/schema';

export const schema = z.strictObject({ tiles: layoutSchema(ORDERED_3X3, ORDERED_4X4) });
