import { digitAt, digitCount } from '@core/puzzles/prime-path/primes';
import { numberAfter, placeOf } from '@core/puzzles/prime-path/rules';
import { around, centreOf, ease, mix, type Point } from '../geometry';
import { faded } from '../palette';
import type { Pen } from '../pen';
import { ladderCard, placesOf, type PrimeScene } from './layout';

interface Rung {
  readonly number: number;
  /** How many changes lead to it; unknown for a goal that the route does not reach. */
  readonly changes?: number;
  readonly changedPlace?: number;
}

const MOST_RUNGS = 15;
const MARGIN = 0.8;
const WIDEST_PITCH = 1.35;

/** The route's primes and the goal. Of a long game, only the end. */
function rungsOf({ board, route = [] }: PrimeScene): Rung[] {
  const rungs: Rung[] = [{ number: board.start, changes: 0 }];
  for (let index = 0; index < route.length; index++) {
    const number = numberAfter(rungs[index].number, route[index]);
    rungs.push({ number, changes: index + 1, changedPlace: placeOf(route[index]) });
  }
  if (rungs[route.length].number !== board.goal) rungs.push({ number: board.goal });
  return rungs.slice(-MOST_RUNGS);
}

function drawRung(
  pen: Pen,
  rung: Rung,
  at: Point,
  width: number,
  height: number,
  edge?: string,
): void {
  const { palette } = pen;
  const { number, changes, changedPlace } = rung;
  const area = around(at, width, height);
  pen.rect(area, { fill: palette.surfaceAlt, stroke: edge, width: 0.04, radius: 0.14 });
  const size = Math.min(0.44, height * 0.7);
  for (const place of placesOf(number)) {
    const centre = { x: at.x + ((digitCount(number) - 1) / 2 - place) * 0.42, y: at.y };
    const isLit = place === changedPlace;
    if (isLit) pen.rect(around(centre, 0.42, height * 0.8), { fill: palette.route, radius: 0.09 });
    const fill = isLit ? '#1d2330' : palette.ink;
    pen.text(String(digitAt(number, place)), centre, {
      size,
      fill,
      weight: isLit ? 800 : 500,
      mono: true,
    });
  }
  pen.text(
    String(changes ?? '?'),
    { x: area.x - 0.58, y: at.y },
    { size: 0.26, fill: palette.inkSoft },
  );
}

export function drawLadder(pen: Pen, scene: PrimeScene): void {
  const { board, played, motion, mode } = scene;
  const { palette } = pen;
  const card = ladderCard(board);
  const rungs = rungsOf(scene);
  const isOpen = rungs[rungs.length - 1].changes === undefined;
  const length = card.height - 2 * MARGIN;
  const pitch = Math.min(isOpen ? 0.9 : WIDEST_PITCH, length / Math.max(1, rungs.length - 1));
  const top = isOpen ? MARGIN : (card.height - pitch * (rungs.length - 1)) / 2;
  const yOf = (index: number): number =>
    rungs[index].changes === undefined ? MARGIN + length : top + index * pitch;
  const x = centreOf(card).x + 0.15;
  const width = card.width - 1.8;
  const height = Math.min(0.7, pitch * 0.84);

  const rails = (from: number, to: number, stroke: string, dash?: number[]): void => {
    for (const side of [-1, 1]) {
      const ends = [from, to].map((y) => ({ x: x + side * (width / 2 + 0.14), y }));
      pen.line(ends, { stroke, width: 0.08, dash });
    }
  };
  rails(
    top - 0.4,
    yOf(rungs.length - 1) + 0.4,
    faded(palette.inkSoft, 0.35),
    isOpen ? [0, 0.2] : undefined,
  );
  const isAllLit = mode === 'edit' && !isOpen;
  const current = isAllLit
    ? rungs.length - 1
    : Math.max(
        0,
        rungs.findIndex(({ changes }) => changes === played),
      );
  const arriving = ease(motion?.progress ?? 0);
  const reached = mix(yOf(current), yOf(Math.min(current + 1, rungs.length - 1)), arriving);
  rails(top - 0.4, reached + 0.4, palette.route);

  rungs.forEach((rung, index) => {
    const y = yOf(index);
    const isKnown = index <= current || rung.changes === undefined;
    const opacity = isKnown ? 1 : mix(0.3, 1, index === current + 1 ? arriving : 0);
    const edge =
      rung.number === board.goal ? palette.green : rung.changes === 0 ? palette.blue : undefined;
    pen.withOpacity(opacity, () => {
      for (const side of [-1, 1]) {
        const peg = [0, 0.1].map((out) => ({ x: x + side * (width / 2 + out), y }));
        pen.line(peg, { stroke: faded(palette.inkSoft, 0.5), width: 0.05 });
      }
      drawRung(pen, rung, { x, y }, width, height, edge);
    });
  });
}
