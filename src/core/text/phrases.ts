import type { texts } from '../locales/core/reading';
import { phrases, type Phrase } from '../locales/phrase';

export const sayReading = phrases<typeof texts>('core/reading');

/** For `Format.beyondJudge`: the objection to a value outside the judge's range. */
export function outsideJudgeRange(
  what: Phrase,
  found: number,
  least: number,
  most: number,
): Phrase | undefined {
  if (found >= least && found <= most) return undefined;
  return sayReading('judgeRange', { what, least, most, found });
}
