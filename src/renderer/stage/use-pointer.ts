import { useEventListener } from '@vueuse/core';
import { shallowRef, type Ref } from 'vue';
import type { Pointer } from '../boards/board-view';
import type { Point } from '../boards/geometry';
import type { Interaction } from './interaction';
import type { CameraControl } from './use-camera';
import type { Hand } from './use-hand';

const ZOOM_A_WHEEL_PIXEL = 0.0018;
/** A touchpad sends many small steps where a wheel sends one notch. */
const PIXELS_A_NOTCH = 50;

/** The mouse on the stage: the view's gestures, dragging to pan and the wheel to zoom. */
export function usePointer(
  element: Readonly<Ref<HTMLElement | null>>,
  hand: Hand,
  control: CameraControl,
  interaction: () => Interaction | undefined,
): { isPanning: Ref<boolean> } {
  const isPanning = shallowRef(false);
  let last: Point = { x: 0, y: 0 };
  let rolled = 0;

  function pointerOf({ clientX, clientY, currentTarget }: MouseEvent): Pointer {
    const { left, top, width, height } = (currentTarget as HTMLElement).getBoundingClientRect();
    const { x, y, scale } = control.camera.value;
    const pixel = 1 / scale;
    return {
      x: x + (clientX - left - width / 2) * pixel,
      y: y + (clientY - top - height / 2) * pixel,
      pixel,
    };
  }

  useEventListener(element, 'pointerdown', (event) => {
    element.value?.setPointerCapture(event.pointerId);
    hand.release();
    hand.byKeyboard.value = false;
    hand.moveTo(pointerOf(event));
    last = { x: event.clientX, y: event.clientY };
    isPanning.value = event.button !== 0 || !hand.press();
  });

  useEventListener(element, 'pointermove', (event) => {
    if (hand.byKeyboard.value && hand.hold.value) return;
    hand.byKeyboard.value = false;
    if (isPanning.value) control.panBy(event.clientX - last.x, event.clientY - last.y);
    // A fast stroke passes more points than there are frames.
    else if (hand.hold.value?.isInstant) {
      const { currentTarget } = event;
      for (const { clientX, clientY } of event.getCoalescedEvents()) {
        hand.moveTo(pointerOf({ clientX, clientY, currentTarget } as MouseEvent));
      }
    }
    hand.moveTo(pointerOf(event));
    last = { x: event.clientX, y: event.clientY };
  });

  useEventListener(element, ['pointerup', 'lostpointercapture'], () => {
    isPanning.value = false;
    hand.release();
  });

  useEventListener(element, 'pointerleave', () => {
    if (!hand.byKeyboard.value && !hand.hold.value) hand.at.value = undefined;
  });

  useEventListener(
    element,
    'wheel',
    (event) => {
      event.preventDefault();
      if (hand.hold.value) return;
      const pointer = pointerOf(event);
      const turn = event.ctrlKey ? undefined : interaction()?.turning?.(pointer);
      if (!turn) return control.zoom(Math.exp(-event.deltaY * ZOOM_A_WHEEL_PIXEL), pointer);
      rolled += event.deltaY;
      if (Math.abs(rolled) < PIXELS_A_NOTCH) return;
      turn(rolled < 0 ? 1 : -1);
      rolled = 0;
    },
    { passive: false },
  );

  return { isPanning };
}
