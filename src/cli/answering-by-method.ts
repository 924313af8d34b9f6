import { methodNames, methodSolver } from '@core/search/run-method';
import { answerHere, type Batch, type Printed } from './answering';
import { say, tell } from './terminal';

/** Solves with a teaching method; by default, the puzzle's first. */
export async function answerByMethod(
  batch: Batch,
  spec: string | undefined,
  withStats: boolean,
): Promise<Printed> {
  const method = spec ?? (await methodNames(batch.puzzle.id))[0];
  const { solver, stats } = await methodSolver(batch.puzzle.id, method);
  const startedAt = performance.now();
  const printed = answerHere(batch, solver, false);
  const milliseconds = (performance.now() - startedAt).toFixed(1);
  if (withStats) await tell(say('stats', { method, milliseconds, ...stats() }));
  return printed;
}
