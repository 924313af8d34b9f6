import { calls } from '@core/protocol/design';
import { formatOf, loadPuzzle } from '@core/puzzles/catalog';
import { loadGenerator } from '@core/puzzles/parts';
import { job as generateJob } from '@engine/jobs/generate';
import { job as harderJob } from '@engine/jobs/harder';
import { job as whatIfJob } from '@engine/jobs/what-if';
import { defineFeature } from '../feature';

const MILLISECONDS_WITHOUT_A_GAIN = 8000;
const priority = 'interactive';

export const feature = defineFeature(calls, ({ pool, settings }) => ({
  async abilities({ puzzle: id, format }) {
    const [puzzle, generator] = await Promise.all([loadPuzzle(id), loadGenerator(id)]);
    return {
      profiles: generator.profiles(formatOf(puzzle, format)),
      canHarden: puzzle.aim === 'cheapest' && !!generator.tweak,
    };
  },

  generate: (request, { signal }) => pool.run(generateJob, request, { priority, signal }),

  harder(request, { signal, emit }) {
    const limits = {
      milliseconds: MILLISECONDS_WITHOUT_A_GAIN,
      tableSize: settings.values.preferences.tableSize,
    };
    return pool.run(harderJob, { ...request, ...limits }, { priority, signal, onBatch: emit });
  },

  whatIf: (request, { signal, emit }) =>
    pool.run(whatIfJob, request, { priority, signal, onBatch: emit }),
}));
