import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { Phrase } from '@core/locales/phrase';
import type { Outcome } from '@core/outcome';
import { Cancelled, explain } from '@core/protocol/failure';
import type { Progress } from '@core/search/budget';
import { Timeline } from '@core/timeline';
import { api } from '../api';
import { useAnswers } from './answers';
import { useRestingCase } from './resting';
import { useSuite } from './suite';

/** A reply carries its board, and counts only while that board is the open one. */
interface Attempt {
  readonly board: unknown;
  readonly outcome?: Outcome;
  readonly failure?: Phrase;
  readonly progress?: Progress;
}

const SECONDS = { first: 10, longer: 3600 };

/** Solves the open board live. */
export const useSolution = defineStore('solution', () => {
  const suite = useSuite();
  const answers = useAnswers();
  const latest = shallowRef<Attempt>();
  let running: AbortController | undefined;

  const attempt = computed(() => (latest.value?.board === suite.board ? latest.value : undefined));
  const outcome = computed(() => attempt.value?.outcome);
  const failure = computed(() => attempt.value?.failure);
  const progress = computed(() => attempt.value?.progress);
  const isSolving = computed(() => !!attempt.value && !outcome.value && !failure.value);

  /** The solution's moves; or, where the search ran out, moves that merely reach the goal. */
  const timeline = computed(() => {
    const found = outcome.value;
    const moves =
      found?.kind === 'solved' ? found.moves : found?.kind === 'limit' ? found.fallback : undefined;
    return moves && new Timeline(suite.puzzle.rules, suite.board, moves);
  });

  async function solve(seconds: number): Promise<void> {
    running?.abort();
    const { board, puzzle, lacks } = suite;
    latest.value = undefined;
    if (board === undefined || lacks.length > 0) return;
    const { signal } = (running = new AbortController());
    latest.value = { board };
    const onBatch = (report: Progress): void => void (latest.value = { board, progress: report });
    try {
      const found = await api.solving(
        'solve',
        { puzzle: puzzle.id, board, seconds },
        { key: 'solve', signal, onBatch },
      );
      latest.value = { board, outcome: found };
      answers.record(board, found);
    } catch (error) {
      if (!(error instanceof Cancelled)) latest.value = { board, failure: explain(error) };
    }
  }

  function cancel(): void {
    if (!isSolving.value) return;
    running?.abort();
    latest.value = {
      board: suite.board,
      outcome: { kind: 'limit', limit: 'cancelled', bound: progress.value?.bound },
    };
  }

  const resting = useRestingCase(() => suite.current);
  watch(
    [() => suite.board, () => resting.value?.board],
    ([board, rested]) => (board === rested ? solve(SECONDS.first) : running?.abort()),
    { immediate: true },
  );

  return {
    outcome,
    failure,
    progress,
    isSolving,
    timeline,
    cancel,
    searchLonger: () => solve(SECONDS.longer),
  };
});
