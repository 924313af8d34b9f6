import { EMPTY, type Cups, type Jump } from '@core/puzzles/frog-cups/rules';
import type { Scene } from '../board-view';
import { mix, type Point } from '../geometry';
import type { Pen } from '../pen';
import { jumpHeight, seatOf } from './layout';

/** How many of the coming jumps are drawn; more would only tangle. */
const JUMPS_AHEAD = 3;
/** The arcs begin just above the frogs' heads. */
const HEAD_ROOM = 0.5;
const ARROWHEAD = new Path2D('M4 0-12-8V8Z');

/** Where a frog is on its way, from 0 to 1. It leaves and enters a cup straight up and down. */
export function flight({ from, to }: Jump, progress: number): Point {
  const angle = Math.PI * progress;
  const [start, end] = [seatOf('start', from), seatOf('start', to)];
  return {
    x: mix(start.x, end.x, (1 - Math.cos(angle)) / 2),
    y: start.y - jumpHeight(Math.abs(to - from)) * Math.sin(angle),
  };
}

function drawArc(pen: Pen, { from, to }: Jump, label?: string): void {
  const { route, surface } = pen.palette;
  // Off centre, so that an arc that ends at a cup stands apart from one that begins there.
  const inward = Math.sign(to - from) * 0.1;
  const y = seatOf('start', from).y - HEAD_ROOM;
  const start = { x: seatOf('start', from).x + inward, y };
  const end = { x: seatOf('start', to).x - inward, y };
  const rise = 0.1 + 0.3 * Math.abs(to - from);
  const control = { x: (start.x + end.x) / 2, y: y - 2 * rise };
  pen.curve(start, control, end, { stroke: route, width: 0.045 });
  const turn = Math.atan2(end.y - control.y, end.x - control.x);
  pen.shape(ARROWHEAD, end, 0.012, { fill: route, turn });
  if (!label) return;
  const top = { x: control.x, y: y - rise };
  pen.circle(top, 0.14, { fill: surface, stroke: route, width: 0.03 });
  pen.text(label, top, { size: 0.17, weight: 700 });
}

/** The next few jumps of the route, numbered, the nearest the strongest. */
export function drawJumpsAhead(pen: Pen, scene: Scene<Cups, string, Jump>): void {
  const { board, route, played, mode } = scene;
  if (!route) return;
  const last = Math.min(route.length, played + JUMPS_AHEAD) - 1;
  for (let index = last; index >= played; index--) {
    const to = index === 0 ? board.start.indexOf(EMPTY) : route[index - 1];
    const label = mode === 'picture' ? undefined : String(index + 1);
    pen.withOpacity(0.6 ** (index - played), () => drawArc(pen, { from: route[index], to }, label));
  }
}
