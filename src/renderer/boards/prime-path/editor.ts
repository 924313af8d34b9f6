import type { texts } from '@core/locales/boards/prime-path';
import { phrases, type Phrase } from '@core/locales/phrase';
import { setLength, setNumber, turnDigit } from '@core/puzzles/prime-path/edits';
import {
  digitAt,
  digitCount,
  FEWEST_DIGITS,
  leastOf,
  MOST_DIGITS,
  mostOf,
} from '@core/puzzles/prime-path/primes';
import type { Ends } from '@core/puzzles/prime-path/rules';
import type { Editor, Grip } from '../board-view';
import { centreOf, contains, type Point, type Rect } from '../geometry';
import { ENDS, faceArea, offersFor, placesOf, ROWS, tileArea, type End } from './layout';

const say = phrases<typeof texts>('boards/prime-path');

/** How far a drag goes for one notch of a wheel. */
const NOTCH = 0.6;

interface Control {
  readonly area: Rect;
  readonly name: Phrase;
  /** The keyboard turns a wheel itself, and has no use for the faces beside it. */
  readonly isStop: boolean;
  grip(pressed: Point): Grip<Ends>;
}

function wheelControls(ends: Ends, end: End, place: number): Control[] {
  const number = ends[end];
  const turn = (notches: number): Ends => setNumber(ends, end, turnDigit(number, place, notches));
  const name = say('digitOf', { digit: digitAt(number, place), number });
  const faces = [1, -1].map((notches): Control => {
    const area = faceArea(number, place, ROWS.edit[end], notches);
    return {
      area,
      name,
      isStop: false,
      grip: () => ({ kind: 'click', area, moveTo: () => turn(notches), turn }),
    };
  });
  const area = tileArea(number, place, ROWS.edit[end]);
  const grip = (pressed: Point): Grip<Ends> => ({
    kind: 'drag',
    area,
    cursor: 'ns-resize',
    // Pulling down brings the face above into the window, as on a real wheel.
    moveTo: ({ y }) => turn(Math.round((y - pressed.y) / NOTCH)),
    turn,
  });
  return [{ area, name, isStop: true, grip }, ...faces];
}

const controlsOf = (ends: Ends): Control[] =>
  ENDS.flatMap((end) => [
    ...placesOf(ends[end]).flatMap((place) => wheelControls(ends, end, place)),
    ...offersFor(ends, end).map(({ prime, area }): Control => ({
      area,
      name: say('usePrime', { prime }),
      isStop: true,
      grip: () => ({ kind: 'click', area, moveTo: () => setNumber(ends, end, prime) }),
    })),
  ]);

export const controlAt = (ends: Ends, point: Point): Control | undefined =>
  controlsOf(ends).find(({ area }) => contains(area, point));

export const editor: Editor<Ends> = {
  fields: (ends) => [
    {
      label: say('digits'),
      value: digitCount(ends.start),
      least: FEWEST_DIGITS,
      most: MOST_DIGITS,
      set: (digits) => setLength(ends, digits),
    },
    ...ENDS.map((end) => ({
      label: say(end),
      value: ends[end],
      least: leastOf(FEWEST_DIGITS),
      most: mostOf(MOST_DIGITS),
      set: (number: number) => setNumber(ends, end, number),
    })),
  ],
  grip: (ends, pointer) => controlAt(ends, pointer)?.grip(pointer),
  stops: (ends) =>
    controlsOf(ends)
      .filter(({ isStop }) => isStop)
      .map(({ area }) => centreOf(area)),
  stride: () => ({ x: 0, y: NOTCH }),
};
