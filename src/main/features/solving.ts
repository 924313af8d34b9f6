import { calls, type AnswerRun } from '@core/protocol/solving';
import { job as checkStoredJob } from '@engine/jobs/check-stored';
import { job as hintJob } from '@engine/jobs/hint';
import { job as solveJob } from '@engine/jobs/solve';
import { solveAll } from '@engine/solve-all';
import type { SolveLimits } from '@engine/solving';
import { defineFeature } from '../feature';

const SECONDS_FOR_A_HINT = 20;
/** A case in the list that takes longer gets more time when it is opened. */
const SECONDS_IN_THE_LIST = 2;

export const feature = defineFeature(calls, ({ pool, settings }) => {
  const within = (seconds: number): SolveLimits => ({
    milliseconds: seconds * 1000,
    tableSize: settings.values.preferences.tableSize,
  });
  const priority = 'interactive';

  return {
    solve: ({ seconds, ...request }, { signal, emit }) =>
      pool.run(solveJob, { ...request, ...within(seconds) }, { priority, signal, onBatch: emit }),

    hint: (request, { signal }) =>
      pool.run(hintJob, { ...request, ...within(SECONDS_FOR_A_HINT) }, { priority, signal }),

    async answers(request, { signal, emit }) {
      const onAnswers = (start: number, outcomes: AnswerRun['outcomes']): void =>
        emit({ start, outcomes });
      await solveAll(pool, { ...request, ...within(SECONDS_IN_THE_LIST) }, { signal, onAnswers });
    },

    checkStored: (request, { signal }) =>
      pool.run(checkStoredJob, { ...request, ...within(SECONDS_IN_THE_LIST) }, { signal }),
  };
});
