import { useRafFn } from '@vueuse/core';
import { computed, proxyRefs, shallowRef } from 'vue';
import { clamp } from '../boards/geometry';
import { usePreferences } from '../stores/preferences';

/** A position that plays along some number of steps. */
export interface Playhead {
  readonly length: number;
  /** Between whole numbers, a step is under way. */
  readonly position: number;
  /** The steps that are complete. */
  readonly index: number;
  readonly isPlaying: boolean;
  /** Steps a second. */
  readonly speeds: readonly number[];
  readonly speed: number;
  setSpeed(speed: number): void;
  play(): void;
  pause(): void;
  step(by: 1 | -1): void;
  seek(position: number): void;
  /** Back to the start, at a speed that suits the length. */
  reset(): void;
}

const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 150, 500, 2000, 10_000, 50_000, 200_000, 1_000_000];
const SLOWEST_SUITABLE = 4;
const SECONDS = { suitable: 25, fastest: 3 };
const STEPS_A_SECOND_BY_HAND = 8;
/** After a stall, playback goes on from where it was. */
const LONGEST_FRAME_SECONDS = 0.1;

export function usePlayhead(lengthOf: () => number): Playhead {
  const preferences = usePreferences();
  const length = computed(lengthOf);
  const exact = shallowRef(0);
  const isPlaying = shallowRef(false);
  const chosenSpeed = shallowRef<number>();
  /** The whole step that a paused playhead is gliding to. */
  let target = 0;

  const speeds = computed(() => {
    const enough = SPEEDS.findIndex(
      (speed) => speed >= Math.max(30, length.value / SECONDS.fastest),
    );
    return enough < 0 ? SPEEDS : SPEEDS.slice(0, enough + 1);
  });
  const speed = computed(() => {
    const wanted = chosenSpeed.value ?? Math.max(SLOWEST_SUITABLE, length.value / SECONDS.suitable);
    return speeds.value.find((offered) => offered >= wanted) ?? Math.max(...speeds.value);
  });
  const position = computed(() =>
    Math.min(length.value, preferences.reducesMotion ? Math.floor(exact.value) : exact.value),
  );

  const frames = useRafFn(
    ({ delta }) => {
      const goal = isPlaying.value ? length.value : Math.min(target, length.value);
      const gap = goal - exact.value;
      const pace = isPlaying.value
        ? speed.value
        : STEPS_A_SECOND_BY_HAND * Math.max(1, Math.abs(gap));
      const stride = pace * Math.min(delta / 1000, LONGEST_FRAME_SECONDS);
      if (stride >= Math.abs(gap)) seek(goal);
      else exact.value += Math.sign(gap) * stride;
    },
    { immediate: false },
  );

  function seek(to: number): void {
    frames.pause();
    isPlaying.value = false;
    exact.value = target = clamp(to, 0, length.value);
  }

  function glideTo(to: number): void {
    isPlaying.value = false;
    target = clamp(to, 0, length.value);
    if (preferences.reducesMotion) seek(target);
    else frames.resume();
  }

  return proxyRefs({
    length,
    position,
    index: computed(() => Math.floor(position.value)),
    isPlaying,
    speeds,
    speed,
    setSpeed: (chosen: number) => (chosenSpeed.value = chosen),
    seek,
    play() {
      if (exact.value >= length.value) exact.value = 0;
      isPlaying.value = true;
      frames.resume();
    },
    pause: () => glideTo(Math.ceil(exact.value)),
    step: (by: 1 | -1) =>
      glideTo((isPlaying.value ? Math.floor(exact.value) : Math.round(target)) + by),
    reset() {
      seek(0);
      chosenSpeed.value = undefined;
    },
  });
}
