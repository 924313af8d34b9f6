import { Refusal, type Phrase } from '@core/locales/phrase';
import { sayFailure } from '@core/protocol/failure';
import type { JudgeChoice, Opened, OpenedDoubt } from '@core/protocol/files';
import { about, formatOf, loadAllPuzzles, loadPuzzle } from '@core/puzzles/catalog';
import type { PuzzleId } from '@core/puzzles/ids';
import type { Suite, Test } from '@core/suite/suite';
import { detect, type Match, type Miss } from '@core/text/detect';
import { describeLocated } from '@core/text/location';
import { sayReading } from '@core/text/phrases';
import { MOST_CASES } from '@core/text/read-cases';
import { splitAnswers } from '@core/text/split-answers';
import { digestOf } from '../files/digest';
import { suiteIn } from '../files/load-tests';
import { refuseIfLarger } from '../files/read-text';
import { readSources, type Source } from '../files/sources';
import { defineJob } from '../pool/job';

interface Request {
  readonly source: { readonly paths: readonly string[] } | { readonly text: string };
  readonly preferred?: JudgeChoice;
  readonly forced?: JudgeChoice;
}

type Result = Omit<Opened, 'title' | 'file'> & {
  readonly puzzle?: PuzzleId;
  /** Set where the source is one suite file. */
  readonly digest?: string;
};

function refuse({ puzzle, textIndex, error }: Miss, sources: readonly Source[]): Refusal {
  const cause = sayFailure('readAs', { puzzle: about(puzzle.id, 'name'), cause: error.phrase });
  const { file } = sources[textIndex];
  return new Refusal(file ? sayFailure('inFile', { file, cause }) : cause);
}

function testsOf(
  { readings, format }: Match,
  sources: readonly Source[],
): { tests: Test[]; remarks: Phrase[] } {
  const remarks: Phrase[] = [];
  const tests = readings.map(({ boards }, index) => {
    const { name, file, answers } = sources[index];
    if (answers === undefined) return { name, cases: boards.map((board) => ({ board })) };
    const lines = splitAnswers(format, answers, boards.length);
    if (lines.length !== boards.length) {
      remarks.push(
        sayFailure('inFile', {
          file,
          cause: sayFailure('answerCount', { found: lines.length, wanted: boards.length }),
        }),
      );
    }
    const cases = boards.map((board, number) => ({
      board,
      storedAnswer: { line: lines.at(number) ?? '', format: format.name },
    }));
    return { name, cases };
  });
  return { tests, remarks };
}

function doubtsOf({ readings }: Match): OpenedDoubt[] {
  let before = 0;
  return readings.flatMap(({ boards, doubts }) => {
    const first = before;
    before += boards.length;
    return doubts.map(({ caseIndex, remark, otherReading }) => ({
      caseIndex: first + caseIndex,
      remark: describeLocated(remark),
      otherReading,
    }));
  });
}

async function sourcesOf({ source }: Request): Promise<Source[]> {
  if ('paths' in source) return readSources(source.paths, { withAnswers: true });
  refuseIfLarger(source.text.length);
  return [{ text: source.text, file: '', name: '', isSuite: false, isAscii: true }];
}

/** Turns what the user opened, dropped or pasted into a suite, finding its puzzle on the way. */
export const job = defineJob<Request, Result>('open', async (request) => {
  const all = await sourcesOf(request);
  const suites: Suite[] = [];
  for (const source of all.filter(({ isSuite }) => isSuite)) {
    suites.push(await suiteIn(source, suites.at(0)?.puzzle));
  }
  const sources = all.filter(({ isSuite }) => !isSuite);
  const suiteTests = suites.flatMap(({ tests }) => tests);
  if (sources.length === 0) {
    const suiteJson = JSON.stringify({ ...suites[0], tests: suiteTests });
    const digest = all.length === 1 ? digestOf(all[0].text) : undefined;
    return { suiteJson, digest, puzzle: suites[0].puzzle, candidates: [], doubts: [], remarks: [] };
  }

  const forced = suites.at(0) ?? request.forced;
  const only = forced && (await loadPuzzle(forced.puzzle));
  const puzzles = only
    ? [
        {
          ...only,
          formats: request.forced?.format ? [formatOf(only, forced.format)] : only.formats,
        },
      ]
    : await loadAllPuzzles();
  const texts = sources.map(({ text }) => text);
  const { matches, isTied, miss } = detect(puzzles, texts, forced ?? request.preferred);
  if (miss) throw refuse(miss, sources);

  const candidates = matches.map(({ puzzle, format, isStrict, readings }) => ({
    puzzle: puzzle.id,
    format: format.name,
    isStrict,
    count: readings.reduce((sum, { boards }) => sum + boards.length, 0),
    firstBoard: readings[0].boards[0],
  }));
  const [{ puzzle, format, count }] = candidates;
  if (count > MOST_CASES) throw new Refusal(sayReading('tooManyCases', { most: MOST_CASES }));
  if (isTied) return { candidates, doubts: [], remarks: [] };

  const { tests, remarks } = testsOf(matches[0], sources);
  const suiteJson = JSON.stringify({
    puzzle,
    format,
    tests: tests.concat(suiteTests),
  } satisfies Suite);
  return { suiteJson, puzzle, candidates, doubts: doubtsOf(matches[0]), remarks };
});
