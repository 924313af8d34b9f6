import { useEventListener } from '@vueuse/core';
import type { Ref } from 'vue';
import { COLUMN_STEP, ROW_STEP } from '@core/grid/grid';
import type { Picture } from '../boards/board-view';
import { clamp, type Point } from '../boards/geometry';
import { sayBoard } from '../boards/kit/grid-editor';
import { ARROW_KEYS } from '../commands/keys';
import { useNotices } from '../stores/notices';
import { words } from '../words';
import type { Interaction } from './interaction';
import type { CameraControl } from './use-camera';
import type { Hand } from './use-hand';

const LONG_STRIDE = 10;
const TURN_KEYS: Record<string, 1 | -1> = { '+': 1, '=': 1, '-': -1 };

/** The nearest stop in a direction, where a sideways offset counts for more than one ahead. */
function nextStop(stops: readonly Point[], from: Point, step: Point): Point {
  let best = { stop: from, cost: Infinity };
  for (const stop of stops) {
    const [across, down] = [stop.x - from.x, stop.y - from.y];
    const ahead = across * step.x + down * step.y;
    const cost = ahead + 3 * Math.abs(across * step.y + down * step.x);
    if (ahead > 1e-6 && cost < best.cost) best = { stop, cost };
  }
  return best.stop;
}

/** Every gesture of the mouse by keys: a cursor that arrows move, and that Enter presses. */
export function useKeyboard(
  element: Readonly<Ref<HTMLElement | null>>,
  hand: Hand,
  control: CameraControl,
  interaction: () => Interaction | undefined,
  picture: () => Picture,
): void {
  const notices = useNotices();

  function nextPoint(actor: Interaction, step: Point, length: number): Point {
    const { view, scene } = picture();
    const from = hand.at.value;
    if (from && hand.hold.value) {
      const stride = actor.stride?.() ?? { x: 1, y: 1 };
      return { x: from.x + step.x * stride.x * length, y: from.y + step.y * stride.y * length };
    }
    const stops = actor.stops?.(1 / control.camera.value.scale);
    if (stops?.length)
      return from && hand.byKeyboard.value ? nextStop(stops, from, step) : stops[0];
    const { x, y, width, height } = view.bounds(scene);
    const to = from ? { x: from.x + step.x * length, y: from.y + step.y * length } : { x, y };
    return {
      x: Math.floor(clamp(to.x, Math.ceil(x), Math.floor(x + width) - 1)) + 0.5,
      y: Math.floor(clamp(to.y, Math.ceil(y), Math.floor(y + height) - 1)) + 0.5,
    };
  }

  function moveCursor(actor: Interaction, step: Point, length = 1): void {
    const point = nextPoint(actor, step, length);
    hand.byKeyboard.value = true;
    hand.moveTo({ x: point.x, y: point.y, pixel: 1 / control.camera.value.scale });
    control.reveal(point);
    const place = words(
      sayBoard('cursorAt', { row: Math.floor(point.y) + 1, column: Math.floor(point.x) + 1 }),
    );
    notices.announce([actor.describeAt?.(point), place].filter(Boolean).join(', '));
  }

  function act(actor: Interaction): void {
    if (!hand.byKeyboard.value) return moveCursor(actor, { x: 0, y: 0 });
    const wasHolding = !!hand.hold.value;
    if (wasHolding || (hand.press() && hand.hold.value?.isInstant)) hand.release();
    if (wasHolding || hand.hold.value)
      notices.announce(words(sayBoard(wasHolding ? 'putDown' : 'pickedUp')));
  }

  useEventListener(element, 'keydown', (event) => {
    const actor = interaction();
    if (!actor || event.ctrlKey || event.metaKey || event.altKey) return;
    const direction = ARROW_KEYS.indexOf(event.key);
    const turn = event.key in TURN_KEYS && hand.at.value && actor.turning?.(hand.at.value);
    if (direction >= 0) {
      const step = { x: COLUMN_STEP[direction], y: ROW_STEP[direction] };
      if (!actor.arrow?.(direction)) moveCursor(actor, step, event.shiftKey ? LONG_STRIDE : 1);
    } else if (event.key === 'Enter' || event.key === ' ') act(actor);
    else if (event.key === 'Escape' && hand.hold.value) hand.cancel();
    else if (turn) turn(TURN_KEYS[event.key]);
    else return;
    event.preventDefault();
  });

  useEventListener(element, 'blur', () => {
    if (!hand.byKeyboard.value) return;
    hand.release();
    hand.at.value = undefined;
    hand.byKeyboard.value = false;
  });
}
