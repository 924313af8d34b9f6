import type { Measurement } from '@core/protocol/search';
import type { Setting } from '@core/search/method';
import { variantsOf } from '@core/search/setting';
import { defineJob } from '../pool/job';
import { Teaching, type OneCase } from '../teaching';

const MILLISECONDS_OF_REPEATS = 40;

function measureOnce(teaching: Teaching, setting: Setting): Measurement {
  const search = teaching.newSearch();
  const start = performance.now();
  const outcome = teaching.run(setting, search);
  return { setting, outcome, counts: search.counts, milliseconds: performance.now() - start };
}

/** A short search is repeated and its best time kept, as its first run mostly times the compiler. */
function measure(teaching: Teaching, setting: Setting): Measurement {
  const deadline = performance.now() + MILLISECONDS_OF_REPEATS;
  let best = measureOnce(teaching, setting);
  while (performance.now() < deadline) {
    const next = measureOnce(teaching, setting);
    if (next.milliseconds < best.milliseconds) best = next;
  }
  return best;
}

/** Runs every method, and each with one option changed, one after another and without tracing. */
export const job = defineJob<OneCase, undefined, Measurement>(
  'measure-methods',
  async (request, context) => {
    const teaching = await Teaching.of(request, context);
    for (const setting of teaching.methods.all.flatMap(variantsOf)) {
      if (context.isCancelled()) return;
      context.emit(measure(teaching, setting));
    }
  },
);
