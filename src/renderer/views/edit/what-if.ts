import { computed, shallowRef, watch, type ComputedRef } from 'vue';
import type { Flip } from '@core/protocol/design';
import { compareCosts, type Cost } from '@core/puzzle';
import { api } from '../../api';
import { around, centreOf, contains, inset } from '../../boards/geometry';
import { faded } from '../../boards/palette';
import type { Pen } from '../../boards/pen';
import type { Binding } from '../../commands/bindings';
import { useLayout } from '../../stores/layout';
import { useNotices } from '../../stores/notices';
import { useSolution } from '../../stores/solution';
import { useSuite } from '../../stores/suite';

interface Tint {
  readonly colour: 'red' | 'violet' | 'green';
  /** Small for a change in the lesser part of a cost. */
  readonly isSlight?: boolean;
  readonly sign: string;
}

const SMALLEST_SIGNED_CELL_PIXELS = 18;

function tintOf(before: Cost | undefined, after: Cost | undefined): Tint | undefined {
  if (!after) return before && { colour: 'red', sign: '✗' };
  if (!before) return { colour: 'green', sign: String(after[0]) };
  const change = compareCosts(after, before);
  if (change === 0) return undefined;
  const isSlight = after[0] === before[0];
  const sign = change > 0 ? `+${change}` : `−${-change}`;
  return { colour: change > 0 ? 'violet' : 'green', isSlight, sign: isSlight ? `(${sign})` : sign };
}

/** "What if": each cell tinted by what flipping it would do to the answer. */
export function useWhatIf(): {
  binding: Binding;
  overlay: ComputedRef<((pen: Pen) => void) | undefined>;
} {
  const suite = useSuite();
  const solution = useSolution();
  const layout = useLayout();
  const isOn = shallowRef(false);
  const found = shallowRef<{ board: unknown; flips: readonly Flip[] }>();

  const enabled = (): boolean =>
    !!suite.puzzle.flips &&
    suite.lacks.length === 0 &&
    !layout.hidesAnswers &&
    !suite.puzzle.formats[0].beyondJudge?.(suite.board);
  const asked = computed(() => (isOn.value && enabled() ? suite.board : undefined));

  watch(asked, (board, _before, onCleanup) => {
    found.value = { board, flips: [] };
    if (board === undefined) return;
    const stop = new AbortController();
    onCleanup(() => stop.abort());
    const onBatch = (flips: Flip[]): void =>
      void (found.value = { board, flips: found.value?.flips.concat(flips) ?? flips });
    api
      .design('whatIf', { puzzle: suite.puzzle.id, board }, { signal: stop.signal, onBatch })
      .catch(useNotices().report);
  });

  const overlay = computed(() => {
    if (asked.value === undefined) return undefined;
    const { outcome } = solution;
    const { board, view } = suite;
    const isKnown = outcome && outcome.kind !== 'limit' && found.value?.board === board;
    const before = outcome?.kind === 'solved' ? outcome.cost : undefined;
    const tints = (isKnown ? (found.value?.flips ?? []) : []).flatMap(({ cell, cost }) => {
      const tint = tintOf(before, cost);
      const area = tint && view.placeArea?.(board, cell);
      return area ? [{ ...tint, area }] : [];
    });
    return (pen: Pen): void => {
      for (const { area, colour, isSlight, sign } of tints) {
        if (!contains(inset(pen.visible, -1), area)) continue;
        const strong = pen.palette[colour];
        pen.rect(area, { fill: faded(strong, isSlight ? 0.12 : 0.24) });
        if (pen.scale < SMALLEST_SIGNED_CELL_PIXELS) {
          pen.rect(inset(area, isSlight ? 0.35 : 0.2), { fill: strong });
          continue;
        }
        const size = Math.max(0.24, 9 * pen.pixel);
        const label = around(
          centreOf(area),
          Math.min(0.96, size * (0.9 + 0.55 * sign.length)),
          size * 1.5,
        );
        pen.rect(label, { fill: strong, radius: size * 0.75 });
        pen.text(sign, centreOf(area), { size, fill: pen.palette.onColour });
      }
    };
  });

  return {
    binding: { enabled, checked: () => isOn.value, run: () => (isOn.value = !isOn.value) },
    overlay,
  };
}
