/** One frame of an animation: where along the film it is, and how long it shows. */
export interface Shot {
  readonly position: number;
  readonly milliseconds: number;
}

export const MOST_FRAMES = 300;
const FRAMES_IN_A_SMOOTH_STEP = 5;
const MILLISECONDS = { step: 250, shortestFrame: 50, wholeFilm: 20_000, first: 800, last: 2000 };

/** A GIF counts time in hundredths of a second. */
const toGifTime = (milliseconds: number): number => Math.round(milliseconds / 10) * 10;

/** The frames for a film of so many steps. A long film loses its motion first, then whole steps. */
export function planShots(steps: number, isSmooth: boolean): Shot[] {
  const room = MOST_FRAMES - 1;
  const perStep = Math.min(isSmooth ? FRAMES_IN_A_SMOOTH_STEP : 1, Math.floor(room / steps));
  const last = perStep > 0 ? steps * perStep : room;
  const duration = Math.min(steps * MILLISECONDS.step, MILLISECONDS.wholeFilm);
  const each = Math.max(MILLISECONDS.shortestFrame, toGifTime(duration / last));
  return Array.from({ length: last + 1 }, (_, index) => ({
    position: perStep > 0 ? index / perStep : Math.round((index * steps) / last),
    milliseconds: index === 0 ? MILLISECONDS.first : index === last ? MILLISECONDS.last : each,
  }));
}
