import { turnDigit } from '@core/puzzles/prime-path/edits';
import { asProduct, digitAt, isPrime } from '@core/puzzles/prime-path/primes';
import { digitOf, placeOf, type Ends } from '@core/puzzles/prime-path/rules';
import type { Piece } from '../board-view';
import { around, centreOf, ease, type Point } from '../geometry';
import { drawBlock, ORIGIN } from '../kit/shapes';
import { faded } from '../palette';
import type { Pen } from '../pen';
import {
  faceArea,
  keyArea,
  offersFor,
  placesOf,
  ROWS,
  tileArea,
  type End,
  type PrimeScene,
} from './layout';

const DIGITS = [...Array(10).keys()];
const ARROW_DOWN = new Path2D('M0-10V10M-6 4L0 10L6 4');

/** A digit of one of the two numbers. While it turns, `next` rolls in by the share `turned`. */
function drawTile(pen: Pen, fill: string, digit: number, next = digit, turned = 0): void {
  drawBlock(pen, around(ORIGIN, 1, 1.3), fill, 0.17);
  const face = (shown: number, y: number, opacity: number): void =>
    pen.withOpacity(opacity, () =>
      pen.text(
        String(shown),
        { x: 0, y },
        { size: 0.85, fill: pen.palette.onColour, weight: 700, mono: true },
      ),
    );
  const travel = Math.sign(next - digit) * 0.36;
  face(digit, turned * travel, 1 - turned);
  if (turned > 0) face(next, (turned - 1) * travel, turned);
}

export function tilesOf({ board, state = board.start, motion, mode }: PrimeScene): Piece[] {
  const row = (end: End, number: number): Piece[] =>
    placesOf(number).map((place) => {
      const digit = digitAt(number, place);
      const turning =
        end === 'start' && motion && placeOf(motion.move) === place ? motion : undefined;
      return {
        key: `${end} ${place}`,
        ...centreOf(tileArea(number, place, ROWS[mode][end])),
        paint(pen) {
          const { red, green, blue, route } = pen.palette;
          if (turning)
            return drawTile(pen, route, digit, digitOf(turning.move), ease(turning.progress));
          drawTile(pen, !isPrime(number) ? red : number === board.goal ? green : blue, digit);
        },
      };
    });
  return [...row('start', state), ...row('goal', board.goal)];
}

export function drawArrowDown(pen: Pen, at: Point, unit: number): void {
  pen.shape(ARROW_DOWN, at, unit, { stroke: faded(pen.palette.inkSoft, 0.6), width: 0.06 });
}

/** The drums behind a number's digits, and the primes on offer if it is composite. */
export function drawWheels(pen: Pen, ends: Ends, end: End): void {
  const { palette } = pen;
  const number = ends[end];
  const y = ROWS.edit[end];
  for (const place of placesOf(number)) {
    pen.rect(around(centreOf(tileArea(number, place, y)), 0.9, 2.66), {
      fill: palette.surfaceAlt,
      radius: 0.2,
    });
    for (const notches of [1, -1]) {
      const face = String(digitAt(turnDigit(number, place, notches), place));
      const at = centreOf(faceArea(number, place, y, notches));
      pen.text(face, at, { size: 0.38, fill: palette.inkSoft, weight: 500, mono: true });
    }
  }
  if (isPrime(number)) return;
  pen.text(
    `${number} = ${asProduct(number)}`,
    { x: 0, y: y - 1.68 },
    { size: 0.32, fill: palette.red, mono: true },
  );
  for (const { prime, area } of offersFor(ends, end)) {
    pen.rect(area, { fill: faded(palette.accent, 0.12), stroke: palette.accent, radius: 0.31 });
    const label = prime < number ? `‹ ${prime}` : `${prime} ›`;
    pen.text(label, centreOf(area), { size: 0.32, fill: palette.accent, mono: true });
  }
}

/** The wheels unrolled: under each digit, a key for every value that it could take. */
export function drawKeys(pen: Pen, number: number): void {
  const { palette } = pen;
  for (const place of placesOf(number)) {
    const first = keyArea(number, place, 0);
    pen.rect(
      { ...first, height: 10 * first.height },
      { fill: faded(palette.surfaceAlt, 0.6), radius: 0.12 },
    );
    for (const digit of DIGITS) {
      const at = centreOf(keyArea(number, place, digit));
      const isShown = digit === digitAt(number, place);
      if (isShown) pen.circle(at, 0.22, { fill: palette.blue });
      pen.text(String(digit), at, {
        size: 0.3,
        fill: isShown ? palette.onColour : palette.inkSoft,
        mono: true,
      });
    }
  }
}
