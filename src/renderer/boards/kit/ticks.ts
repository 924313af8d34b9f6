/** The least of 1, 2, 5, 10, 20, 50 and so on that is at least as large. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/** The multiples of a step from one value to another, both included. */
export function multiplesBetween(from: number, to: number, step: number): number[] {
  const first = Math.ceil(from / step);
  const length = Math.floor(to / step) - first + 1;
  return Array.from({ length }, (_, index) => (first + index) * step);
}
