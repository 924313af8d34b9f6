import { onScopeDispose, shallowRef } from 'vue';
import type { Picture } from '../boards/board-view';

export interface Panel extends Picture {
  /** Written under the board. */
  readonly caption?: string;
}

/** Boards of one size, side by side. */
export type Frame = readonly Panel[];

/** What the open view shows, for exporting as a picture or an animation. */
export interface Film {
  /** What is on screen. */
  now(): Frame;
  /** The number of steps; 0 for a still. */
  length?(): number;
  /** Between whole numbers, a step is under way. */
  at?(position: number): Frame;
  /** Whether the positions between steps are worth frames of their own. */
  readonly isSmooth?: boolean;
}

export const currentFilm = shallowRef<Film>();

/** Offers a view's film for as long as the calling component lives. */
export function offerFilm(film: Film): void {
  currentFilm.value = film;
  onScopeDispose(() => {
    if (currentFilm.value === film) currentFilm.value = undefined;
  });
}
