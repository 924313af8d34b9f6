import type { Unsettled } from '@core/outcome';
import { Cancelled } from '@core/protocol/failure';
import type { Progress } from '@core/search/budget';
import { frameAnswer } from '@core/text/write-cases';
import type { Answered } from '@engine/jobs/answers';
import { solveAll } from '@engine/solve-all';
import type { Batch, Printed } from './answering';
import { print, say, tell } from './terminal';
import { withPool } from './workers';

const PERCENT_A_REPORT = 10;

/** Only the large tables take long enough to need a word. */
function tableReporter({ tableSize }: Batch): (progress: Progress) => void {
  let reported = -1;
  return ({ tableBuilt }) => {
    if (tableSize !== 'large' || tableBuilt === undefined) return;
    const percent = Math.floor((tableBuilt * 100) / PERCENT_A_REPORT) * PERCENT_A_REPORT;
    if (percent > reported) void tell(say('buildingTables', { percent: (reported = percent) }));
  };
}

/** Solves the cases from `first` on with every core, and prints the answers in order. */
export async function answerOnWorkers(batch: Batch, first: number): Promise<Printed> {
  const { puzzle, format, boards, casesBefore, milliseconds, tableSize } = batch;
  const early = new Map<number, Answered[]>();
  const stop = new AbortController();
  let count = first;
  let unsettled: Unsettled | undefined;

  function onAnswers(start: number, answers: Answered[]): void {
    early.set(first + start, answers);
    let output = '';
    for (let run = early.get(count); run && !unsettled; run = early.get(count)) {
      early.delete(count);
      for (const answer of run) {
        if (answer.kind === 'limit') unsettled ??= answer;
        else if (!unsettled)
          output += frameAnswer(format, answer.line as string, casesBefore + count++);
      }
    }
    print(output);
    if (unsettled) stop.abort();
  }

  const request = {
    puzzle: puzzle.id,
    format: format.name,
    boards: boards.slice(first),
    milliseconds,
    tableSize,
  };
  const options = { signal: stop.signal, onAnswers, onProgress: tableReporter(batch) };
  try {
    await withPool((pool) => solveAll(pool, request, options));
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
  }
  return { count, unsettled };
}
