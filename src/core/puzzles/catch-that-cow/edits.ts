import { FARTHEST_START, type Chase } from './rules';

/** Puts the farmer or the cow on the starting position nearest to a point of the line. */
export function place(chase: Chase, who: keyof Chase, point: number): Chase {
  const position = Math.min(Math.max(Math.round(point), 0), FARTHEST_START);
  return position === chase[who] ? chase : { ...chase, [who]: position };
}
