import { randomInt } from 'node:crypto';
import { expectedOutput } from '@core/judge/check-output';
import { languageOfFile } from '@core/judge/languages';
import type { StressReport } from '@core/judge/reports';
import { calls, type Built } from '@core/protocol/judging';
import { formatOf, loadPuzzle } from '@core/puzzles/catalog';
import type { PuzzleId } from '@core/puzzles/ids';
import { readyBoards } from '@core/suite/ready';
import { checkSuite } from '@core/suite/suite-file';
import { writeCases } from '@core/text/write-cases';
import { job as evidenceJob } from '@engine/jobs/evidence';
import { judgeTests } from '@engine/judging/judge';
import { GIVEN_CASE_LIMITS, Reference } from '@engine/judging/reference';
import { stress } from '@engine/judging/stress';
import { contestOf, type Contest } from '@engine/judging/trial';
import { CompileError } from '@engine/programs/languages';
import { buildProgram, hasSanitizers } from '@engine/programs/program';
import { pickPaths } from '../dialogs';
import { defineFeature } from '../feature';
import { ChosenPrograms } from '../judging/chosen-programs';
import { exportForHost } from '../judging/export-for-host';
import { describeTools, readCommands, writeCommands } from '../judging/tool-settings';

const MILLISECONDS_BETWEEN_COUNTS = 200;

export const feature = defineFeature(calls, (services) => {
  const { pool, tickets } = services;
  const programs = new ChosenPrograms();

  async function referenceFor(names: { puzzle: PuzzleId; format: string }): Promise<Reference> {
    const puzzle = await loadPuzzle(names.puzzle);
    return new Reference(pool, puzzle, formatOf(puzzle, names.format));
  }

  async function testsIn(suiteJson: string): Promise<[Reference, unknown[][]]> {
    const suite = await checkSuite(JSON.parse(suiteJson));
    const reference = await referenceFor(suite);
    const { puzzle, format } = reference;
    return [reference, suite.tests.map(({ cases }) => readyBoards(puzzle, format, cases))];
  }

  async function withContest(
    reference: Reference,
    {
      program: ticket,
      sanitize,
      timeLimit,
    }: { program: string; sanitize: boolean; timeLimit?: number },
    signal: AbortSignal,
    work: (contest: Contest) => Promise<unknown>,
  ): Promise<Built> {
    try {
      const options = { commands: await readCommands(), sanitize, signal };
      const program = await buildProgram(programs.sourceOf(ticket), options);
      await work(contestOf(reference, program, timeLimit)).finally(program.dispose);
      return { hints: program.hints };
    } catch (error) {
      if (error instanceof CompileError) return { compileError: error.message, hints: [] };
      throw error;
    }
  }

  return {
    pickPrograms: async () =>
      (await pickPaths(services, 'files')).map((path) => programs.add({ path })),
    takeDropped: (ticket) =>
      tickets
        .paths(ticket)
        .filter(languageOfFile)
        .map((path) => programs.add({ path })),
    takePasted: (source) => programs.add(source),
    watch: (ticket, { signal, emit }) => programs.watch(ticket, signal, () => emit('saved')),

    tools: describeTools,
    setCommands: writeCommands,
    hasSanitizers: async (language) =>
      hasSanitizers(language, await readCommands()).catch(() => false),

    async run(request, { signal, emit }) {
      const [reference, tests] = await testsIn(request.suiteJson);
      return withContest(reference, request, signal, async (contest) =>
        judgeTests(contest, await reference.solveTests(tests, signal), {
          signal,
          onReports: (start, reports, transcript) => emit({ start, reports, transcript }),
        }),
      );
    },

    async stress(request, { signal, emit }) {
      let sent: { at: number; failure?: unknown } = { at: 0 };
      function onProgress(report: StressReport): void {
        const isNews = report.failure !== sent.failure;
        if (!isNews && Date.now() - sent.at < MILLISECONDS_BETWEEN_COUNTS) return;
        sent = { at: Date.now(), failure: report.failure };
        emit(report);
      }
      const options = { seed: randomInt(2 ** 32), seconds: request.seconds, signal, onProgress };
      return withContest(await referenceFor(request), request, signal, async (contest) => {
        emit({ casesTried: 0, casesSkipped: 0, shrinkSteps: 0 });
        emit(await stress(contest, options));
      });
    },

    async check({ suiteJson, output }, { signal }) {
      const [reference, tests] = await testsIn(suiteJson);
      const cases = await reference.solve(tests.flat(), signal);
      const input = writeCases(reference.format, tests.flat());
      const expected = expectedOutput(reference.format, cases);
      const verdicts = await reference.check(cases, output, signal);
      return { verdicts, transcript: { input, expected, output, errors: '' } };
    },

    evidence: (request, { signal }) =>
      pool.run(
        evidenceJob,
        { ...request, ...GIVEN_CASE_LIMITS },
        { priority: 'interactive', signal },
      ),

    export: async ({ suiteJson, target }, { signal }) =>
      exportForHost(services, await checkSuite(JSON.parse(suiteJson)), target, signal),
  };
});
