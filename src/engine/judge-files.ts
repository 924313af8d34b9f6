import { Refusal } from '@core/locales/phrase';
import { describeLimit } from '@core/outcome';
import { sayFailure } from '@core/protocol/failure';
import { formatOf, loadPuzzle } from '@core/puzzles/catalog';
import { readyBoards } from '@core/suite/ready';
import { casesOf, nameOf, type Suite } from '@core/suite/suite';
import { frameAnswer, splitForJudge, writeCases } from '@core/text/write-cases';
import type { Pool } from './pool/pool';
import { solveAll } from './solve-all';
import type { SolveLimits } from './solving';

export interface JudgeFile {
  readonly input: string;
  readonly output: string;
}

interface Options extends SolveLimits {
  readonly signal?: AbortSignal;
  /** All the cases in one stream, instead of the files that the judge could hold. */
  readonly asOneStream?: boolean;
}

/** A suite's inputs and expected outputs. Refuses, by name, a case that has no answer. */
export async function judgeFiles(pool: Pool, suite: Suite, options: Options): Promise<JudgeFile[]> {
  const { milliseconds, tableSize, signal, asOneStream } = options;
  const puzzle = await loadPuzzle(suite.puzzle);
  const format = formatOf(puzzle, suite.format);
  const cases = casesOf(suite);
  const files = asOneStream
    ? [cases]
    : suite.tests.flatMap((test) => splitForJudge(format, test.cases));

  let numbered = 0;
  const boardsByFile = files.map((file) =>
    readyBoards(puzzle, format, file, (numbered += file.length) - file.length),
  );
  const request = {
    puzzle: puzzle.id,
    format: format.name,
    boards: boardsByFile.flat(),
    milliseconds,
    tableSize,
  };
  const lines = (await solveAll(pool, request, { signal })).map((answer, index) => {
    if (answer.kind !== 'limit') return answer.line as string;
    const name = nameOf(cases[index], index);
    throw new Refusal(sayFailure('unsettledCase', { name, cause: describeLimit(answer) }));
  });

  let next = 0;
  return boardsByFile.map((boards) => ({
    input: writeCases(format, boards),
    output: boards.map((_, index) => frameAnswer(format, lines[next++], index)).join(''),
  }));
}
