import { calls } from '@core/protocol/search';
import { loadMethods } from '@core/search/load-methods';
import { job as measureJob } from '@engine/jobs/measure-methods';
import { job as traceJob } from '@engine/jobs/trace-method';
import { defineFeature } from '../feature';

const priority = 'interactive';

export const feature = defineFeature(calls, ({ pool }) => ({
  async methods({ puzzle }) {
    const { all } = await loadMethods(puzzle);
    return all.map(({ name, switches, heuristics }) => ({ name, switches, heuristics }));
  },

  trace: (request, { signal, emit }) =>
    pool.run(traceJob, request, { priority, signal, onBatch: emit }),

  measure: (request, { signal, emit }) =>
    pool.run(measureJob, request, { priority, signal, onBatch: emit }),
}));
