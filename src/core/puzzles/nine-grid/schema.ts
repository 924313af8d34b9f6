import * as z from 'zod/mini';
import { ORDERED_3X3 } from '../../tiles/layout';
import { layoutSchema } from '../../tiles/schema';

const layout = layoutSchema(ORDERED_3X3);

export const schema = z.strictObject({ tiles: layout, goal: layout });
