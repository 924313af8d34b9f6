import * as z from 'zod/mini';
import { hasTilesOf, type Layout } from './layout';

/** Any arrangement of the tiles of one of the models. */
export function layoutSchema(...models: Layout[]): z.ZodMiniType<Layout> {
  return z.string().check(z.refine((layout) => models.some((model) => hasTilesOf(layout, model))));
}
