import { defineStore, storeToRefs } from 'pinia';
import { computed, proxyRefs, shallowRef, watch } from 'vue';
import { phrases, type Phrase } from '@core/locales/phrase';
import type { texts } from '@core/locales/window/play';
import { describeLimit } from '@core/outcome';
import type { Hint } from '@core/protocol/solving';
import { costOf, isIllegal, type Cost } from '@core/puzzle';
import { Timeline } from '@core/timeline';
import { api } from '../../api';
import { useNotices } from '../../stores/notices';
import { useSuite } from '../../stores/suite';

export const say = phrases<typeof texts>('window/play');

export interface Remark {
  readonly tone?: 'good' | 'bad' | 'warn';
  readonly text: Phrase;
}

/** A game by hand on the open board. */
export interface Game {
  /** The moves made, and those undone that can be made again. Missing for a draft. */
  readonly timeline: Timeline | undefined;
  readonly played: number;
  readonly state: unknown;
  readonly legalMoves: readonly number[];
  readonly cost: Cost;
  readonly isWon: boolean;
  readonly remark: Remark | undefined;
  readonly hintedMove: number | undefined;
  make(move: number): void;
  goTo(played: number): void;
  /** Shows the best move; when it is showing, makes it. */
  hint(): Promise<void>;
}

/** Kept in a store, so that a game outlasts a look at another view. */
const useLine = defineStore('line', () => ({
  line: shallowRef<{ board: unknown; moves: readonly number[]; played: number }>(),
}));

export function useGame(): Game {
  const suite = useSuite();
  const { line } = storeToRefs(useLine());
  const remark = shallowRef<Remark>();
  const hintedMove = shallowRef<number>();
  let thinking: AbortController | undefined;

  const own = computed(() => (line.value?.board === suite.board ? line.value : undefined));
  const moves = computed(() => own.value?.moves ?? []);
  const played = computed(() => own.value?.played ?? 0);
  const timeline = computed(() =>
    suite.lacks.length === 0
      ? new Timeline(suite.puzzle.rules, suite.board, moves.value)
      : undefined,
  );
  const state = computed(() => timeline.value?.stateAt(played.value));
  const isWon = computed(
    () => !!timeline.value && suite.puzzle.rules.isGoal(suite.board, state.value),
  );
  const legalMoves = computed(() =>
    timeline.value && !isWon.value ? suite.puzzle.rules.moves(suite.board, state.value) : [],
  );
  const cost = computed(() =>
    costOf(suite.puzzle.rules, Int32Array.from(moves.value.slice(0, played.value))),
  );

  watch(
    [() => suite.board, line],
    (_now, _before, onCleanup) => {
      remark.value = hintedMove.value = undefined;
      onCleanup(() => thinking?.abort());
    },
    { flush: 'sync', immediate: true },
  );

  function make(move: number): void {
    if (!timeline.value || isWon.value) return;
    const step = suite.puzzle.rules.apply(suite.board, state.value, move);
    if (isIllegal(step))
      remark.value = { tone: 'bad', text: say('illegal', { cause: step.illegal }) };
    else
      line.value = {
        board: suite.board,
        moves: [...moves.value.slice(0, played.value), move],
        played: played.value + 1,
      };
  }

  function remarkOn(hint: Hint): Remark {
    if (hint.kind === 'limit')
      return { tone: 'warn', text: say('noHint', { cause: describeLimit(hint) }) };
    if (hint.kind === 'move') {
      return {
        text: say('tryMove', {
          notation: suite.puzzle.rules.notate(suite.board, state.value, hint.move ?? 0),
        }),
      };
    }
    const { byMove } = hint;
    if (!byMove) return { tone: 'bad', text: say(byMove === 0 ? 'neverSolvable' : 'lost') };
    return {
      tone: 'bad',
      text: say('lostBy', {
        number: byMove,
        notation: timeline.value?.notationAt(byMove - 1) ?? '',
      }),
    };
  }

  async function hint(): Promise<void> {
    if (hintedMove.value !== undefined) return make(hintedMove.value);
    thinking?.abort();
    const { signal } = (thinking = new AbortController());
    remark.value = { text: say('thinking') };
    const request = {
      puzzle: suite.puzzle.id,
      board: suite.board,
      played: moves.value.slice(0, played.value),
    };
    const found = await api.solving('hint', request, { signal }).catch(useNotices().report);
    if (signal.aborted) return;
    remark.value = found ? remarkOn(found) : undefined;
    hintedMove.value = found?.kind === 'move' ? found.move : undefined;
  }

  const goTo = (count: number): void =>
    void (line.value = { board: suite.board, moves: moves.value, played: count });

  return proxyRefs({
    timeline,
    played,
    state,
    legalMoves,
    cost,
    isWon,
    remark,
    hintedMove,
    make,
    goTo,
    hint,
  });
}
