import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { StressReport } from '@core/judge/reports';
import { isFailure } from '@core/judge/verdict';
import type { texts } from '@core/locales/judge/commands';
import { phrases, type Phrase } from '@core/locales/phrase';
import { Cancelled } from '@core/protocol/failure';
import type { JudgedRun } from '@core/protocol/judging';
import { flawOf } from '@core/suite/ready';
import { casesOf } from '@core/suite/suite';
import { useNotices } from '../../stores/notices';
import { useSuite } from '../../stores/suite';
import { judging } from './api';
import { adoptFailure } from './counterexample';
import { forgetResults, resultOf, useEntrants, type Entrant } from './entrants';
import { say } from './phrases';

export interface Status {
  readonly text: Phrase;
  readonly tone?: 'good' | 'bad';
}

const sayOutcome = phrases<typeof texts>('judge/commands');
const USUAL_HUNT_SECONDS = 30;

/** Runs programs on the suite and in stress tests, one piece of work at a time. */
export const useRuns = defineStore('runs', () => {
  const suite = useSuite();
  const entrants = useEntrants();
  const timeLimit = shallowRef<number>();
  const huntSeconds = shallowRef(USUAL_HUNT_SECONDS);
  const sanitize = shallowRef(false);
  const status = shallowRef<Status>();
  /** The stress test under way. */
  const hunt = shallowRef<StressReport>();
  const current = shallowRef<AbortController>();
  const isBusy = computed(() => !!current.value);

  async function exclusively(
    work: (signal: AbortSignal) => Promise<Status | undefined>,
  ): Promise<void> {
    current.value?.abort();
    const own = (current.value = new AbortController());
    const outcome = await work(own.signal).catch((error: unknown) => {
      useNotices().report(error, say('cannotRun'));
      return undefined;
    });
    if (current.value !== own) return;
    current.value = undefined;
    status.value = outcome;
  }

  async function settingsFor({
    program,
  }: Entrant): Promise<{ program: string; sanitize: boolean; timeLimit?: number }> {
    const { ticket = '', language } = program ?? {};
    const sanitizes = sanitize.value && !!language && (await judging('hasSanitizers', language));
    return { program: ticket, sanitize: sanitizes, timeLimit: timeLimit.value };
  }

  /** Drafts, and cases that the format cannot hold, are passed over. */
  function readyTests(): typeof suite.suite.tests {
    const { puzzle, format } = suite;
    return suite.suite.tests.map(({ name, cases }) => {
      const complete = cases.filter((item) => !flawOf(puzzle, item));
      return {
        name,
        cases: complete.filter(({ board }) => !format.cannotHold?.(board, complete[0].board)),
      };
    });
  }

  /** Shows a failure: the chosen program's on the open case if there is one, or else its first. */
  function showFailure(entrant: Entrant): void {
    const failed = [suite.current, ...suite.cases].find((item) => {
      const result = resultOf(entrant, item);
      return result && isFailure(result.report);
    });
    if (failed && failed !== suite.current) suite.select(failed.id);
  }

  function runSuite(these = entrants.programs, { showsFailure = true } = {}): Promise<void> {
    return exclusively(async (signal) => {
      const tests = readyTests();
      const cases = casesOf({ tests });
      const suiteJson = JSON.stringify({ ...suite.suite, tests });
      these.forEach(forgetResults);
      for (const entrant of these) {
        status.value = { text: say('running', { name: entrant.name }) };
        const onBatch = ({ start, reports, transcript }: JudgedRun): void =>
          reports.forEach((report, index) => {
            const { id, board } = cases[start + index];
            entrant.results.set(id, { board, report, transcript });
          });
        const request = { ...(await settingsFor(entrant)), suiteJson };
        entrant.built = await judging('run', request, { signal, onBatch });
      }
      const shown = these.find((entrant) => entrant === entrants.chosen);
      if (!shown || shown.built?.compileError !== undefined) return undefined;
      if (showsFailure) showFailure(shown);
      const results = [...shown.results.values()];
      const passed = results.filter(({ report }) => report.kind === 'accepted').length;
      const text = sayOutcome('tally', { passed, count: results.length });
      return { text, tone: passed === results.length ? 'good' : 'bad' };
    });
  }

  function stress(entrant: Entrant): Promise<void> {
    return exclusively(async (signal) => {
      const { opening, puzzle, format } = suite;
      let last: StressReport | undefined;
      function onBatch(report: StressReport): void {
        hunt.value = last = report;
        const text = report.failure
          ? say('shrinking', { count: report.shrinkSteps + 1 })
          : say('hunting', { count: report.casesTried });
        status.value = { text };
      }
      status.value = { text: say('compiling') };
      entrant.built = undefined;
      try {
        const what = { puzzle: puzzle.id, format: format.name, seconds: huntSeconds.value };
        const request = { ...(await settingsFor(entrant)), ...what };
        entrant.built = await judging('stress', request, { signal, onBatch });
      } catch (error) {
        // Stopping keeps the smallest failure so far.
        if (!(error instanceof Cancelled)) throw error;
      } finally {
        if (hunt.value === last) hunt.value = undefined;
      }
      if (!last || suite.opening !== opening || suite.format !== format) return undefined;
      const { failure, casesTried: count } = last;
      if (!failure) return { text: sayOutcome('nothingFound', { count }), tone: 'good' };
      return { text: adoptFailure(entrant, failure) ? say('found', { count }) : say('foundAgain') };
    });
  }

  const stop = (): void => current.value?.abort();

  watch([() => suite.opening, () => suite.format], () => {
    stop();
    status.value = undefined;
  });

  watch(
    () => entrants.programs,
    (programs, _before, onCleanup) => {
      const watching = new AbortController();
      onCleanup(() => watching.abort());
      for (const entrant of programs) {
        // The user may be drawing in another view, so the open case stays.
        const onBatch = (): void =>
          void (suite.isOpen && runSuite([entrant], { showsFailure: false }));
        judging('watch', entrant.program?.ticket ?? '', { signal: watching.signal, onBatch }).catch(
          useNotices().report,
        );
      }
    },
    { immediate: true },
  );

  return {
    timeLimit,
    huntSeconds,
    sanitize,
    status,
    hunt,
    isBusy,
    runSuite,
    showFailure,
    stress,
    stop,
  };
});
