import { computed, shallowRef, watch, type ComputedRef, type Ref } from 'vue';
import type { Picture } from '../boards/board-view';
import { fitCamera, keepInSight, zoomAbout, type Camera, type Size } from '../boards/camera';
import { centreOf, clamp, type Point } from '../boards/geometry';

export interface CameraControl {
  readonly camera: ComputedRef<Camera>;
  zoom(factor: number, about?: Point): void;
  panBy(across: number, down: number): void;
  reveal(point: Point): void;
  fit(): void;
  /** While a gesture changes the board's size, the board must not move under the pointer. */
  freeze(isFrozen: boolean): void;
}

/** The editor's handles stand outside the board. */
const MARGIN_PIXELS = { edit: 30, small: 14 };
const SMALL_STAGE_PIXELS = 480;
const CLOSEST_PIXELS_A_UNIT = 160;

const isSame = (a: Camera, b: Camera): boolean => a.x === b.x && a.y === b.y && a.scale === b.scale;

/** A camera that fits the board until the user moves it. */
export function useCamera(picture: () => Picture, size: Ref<Size>): CameraControl {
  const chosen = shallowRef<Camera>();
  const frozen = shallowRef<Camera>();

  const margin = computed(() => {
    const isSmall = size.value.height < SMALL_STAGE_PIXELS && picture().scene.mode !== 'edit';
    return MARGIN_PIXELS[isSmall ? 'small' : 'edit'];
  });

  // Keeping an equal camera keeps the ground from being drawn again.
  const fitted = computed<Camera>((before) => {
    const { view, scene } = picture();
    const followed = view.zoomsToFocus && scene.mode !== 'edit' ? view.focus?.(scene) : undefined;
    const next = fitCamera(view, followed ?? view.bounds(scene), size.value, margin.value);
    return before && isSame(before, next) ? before : next;
  });
  const camera = computed(() => chosen.value ?? frozen.value ?? fitted.value);

  function reveal(point: Point): void {
    if (chosen.value) chosen.value = keepInSight(chosen.value, point, size.value);
  }

  watch(
    () => picture().scene,
    (scene, before) => {
      const hasMoved =
        scene.board === before.board && (scene.state !== before.state || !!scene.motion);
      const focus = hasMoved && chosen.value && picture().view.focus?.(scene);
      if (focus) reveal(centreOf(focus));
    },
  );

  return {
    camera,
    reveal,
    zoom(factor, about = camera.value) {
      const { view, scene } = picture();
      const whole = fitCamera(view, view.bounds(scene), size.value, margin.value).scale;
      const scale = clamp(
        camera.value.scale * factor,
        whole / 4,
        Math.max(whole * 3, CLOSEST_PIXELS_A_UNIT),
      );
      chosen.value = zoomAbout(camera.value, about, scale);
    },
    panBy(across, down) {
      const { x, y, scale } = camera.value;
      chosen.value = { x: x - across / scale, y: y - down / scale, scale };
    },
    fit: () => (chosen.value = undefined),
    freeze: (isFrozen) => (frozen.value = isFrozen ? camera.value : undefined),
  };
}
