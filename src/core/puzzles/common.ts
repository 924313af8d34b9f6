import type { texts } from '../locales/core/catalog';
import { phrases, type Phrase } from '../locales/phrase';
import type { Cost, Example, Illegal } from '../puzzle';

const say = phrases<typeof texts>('core/catalog');

export const NO_SUCH_MOVE: Illegal = { illegal: say('noSuchMove') };

export const describeMoves = ([count]: Cost): Phrase => say('moves', { count });

/** The problem statement's own example. */
export function sample<Board>(board: Board): Example<Board> {
  return { name: say('sample'), note: say('sampleNote'), board };
}
