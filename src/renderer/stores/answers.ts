import { defineStore } from 'pinia';
import { shallowRef, watch } from 'vue';
import type { Outcome } from '@core/outcome';
import type { AnswerRun } from '@core/protocol/solving';
import { weightOf } from '@core/puzzle';
import { api } from '../api';
import { useNotices } from './notices';
import { useSuite } from './suite';

/** Small enough that sending a batch never costs the window a frame. */
const BATCH = { cases: 400, weight: 60_000 };
const MILLISECONDS_BETWEEN_REDRAWS = 80;

/** The answers in the list of cases, which fill in in the background. A board is its own key. */
export const useAnswers = defineStore('answers', () => {
  const suite = useSuite();
  const known = new WeakMap<object, Outcome>();
  const revision = shallowRef(0);
  const isFilling = shallowRef(false);
  let redraw: number | undefined;
  let stop = new AbortController();
  /** The cases before `scanned` have been seen to, and those from `inSight` come first. */
  let scanned = 0;
  let inSight = { start: 0, end: 0 };

  function record(board: unknown, outcome: Outcome): void {
    known.set(
      board as object,
      outcome.kind === 'solved' ? { kind: 'solved', cost: outcome.cost } : outcome,
    );
    redraw ??= window.setTimeout(() => {
      redraw = undefined;
      revision.value++;
    }, MILLISECONDS_BETWEEN_REDRAWS);
  }

  /** Reactive: whoever asks is asked again when more answers are in. */
  function outcomeOf(board: unknown): Outcome | undefined {
    return revision.value >= 0 ? known.get(board as object) : undefined;
  }

  function nextBatch(): unknown[] {
    const { cases, puzzle, board: open } = suite;
    const batch = new Set<unknown>();
    let weight = 0;
    function consider({ board }: { board: unknown }): void {
      if (board === open || known.has(board as object) || puzzle.lacks(board).length > 0) return;
      batch.add(board);
      weight += weightOf(board);
    }
    const hasRoom = (): boolean => batch.size < BATCH.cases && weight < BATCH.weight;
    for (const item of cases.slice(inSight.start, inSight.end)) if (hasRoom()) consider(item);
    while (scanned < cases.length && hasRoom()) consider(cases[scanned++]);
    return [...batch];
  }

  async function fill(signal: AbortSignal): Promise<void> {
    isFilling.value = true;
    try {
      for (let boards = nextBatch(); boards.length > 0; boards = nextBatch()) {
        const batch = boards;
        const onBatch = ({ start, outcomes }: AnswerRun): void =>
          outcomes.forEach((outcome, index) => record(batch[start + index], outcome));
        await api.solving('answers', { puzzle: suite.puzzle.id, boards }, { signal, onBatch });
      }
    } catch (error) {
      useNotices().report(error);
    } finally {
      if (signal === stop.signal) isFilling.value = false;
    }
  }

  watch(
    // Editing the open board changes none of these; the live solver answers that one.
    [() => suite.opening, () => suite.cases.length, () => suite.current?.id],
    ([opening], [before]) => {
      scanned = 0;
      if (opening !== before) {
        stop.abort();
        stop = new AbortController();
      } else if (isFilling.value) return;
      void fill(stop.signal);
    },
    { immediate: true },
  );

  const lookAt = (start: number, end: number): void => void (inSight = { start, end });

  return { isFilling, record, outcomeOf, lookAt };
});
