import type { Outcome } from '@core/outcome';
import { readSetting } from '@core/search/setting';
import type { TraceBatch } from '@core/search/trace/events';
import { Recorder } from '@core/search/trace/recorder';
import { defineJob } from '../pool/job';
import { Teaching, type OneCase } from '../teaching';

interface Request extends OneCase {
  readonly spec: string;
}

/** Runs one method, and streams its steps. */
export const job = defineJob<Request, Outcome, TraceBatch>(
  'trace-method',
  async (request, context) => {
    const teaching = await Teaching.of(request, context);
    const { all, place, reversed } = teaching.methods;
    const recorder: Recorder<unknown> = new Recorder({
      send: context.emit,
      counts: () => search.counts,
      place,
      reversed: reversed?.(request.board),
    });
    const search = teaching.newSearch(recorder);
    const outcome = teaching.run(readSetting(all, request.spec), search);
    recorder.flush();
    return outcome;
  },
);
