import * as z from 'zod/mini';
import type { Outcome } from '../outcome';
import type { MethodInfo, Setting } from '../search/method';
import type { Counts } from '../search/search';
import type { TraceBatch } from '../search/trace/events';
import { call, checkingBoard, oneBoard, puzzleId } from './call';

/** One row of the table of methods, from a run without tracing. */
export interface Measurement {
  readonly setting: Setting;
  readonly outcome: Outcome;
  readonly counts: Counts;
  readonly milliseconds: number;
}

export const calls = {
  methods: call(z.object({ puzzle: puzzleId })).returns<MethodInfo[]>(),

  /** `spec` is written as for `solve --method`. */
  trace: call(checkingBoard(z.object({ ...oneBoard, spec: z.string() }))).returns<
    Outcome,
    TraceBatch
  >(),

  measure: call(checkingBoard(z.object(oneBoard))).returns<undefined, Measurement>(),
};
