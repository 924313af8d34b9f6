import { destination, DOUBLE, type Chase } from '@core/puzzles/catch-that-cow/rules';
import type { Scene } from '../board-view';
import { clamp, ease, mix, type Point } from '../geometry';
import { memoByObject } from '../kit/memo';
import type { Pen } from '../pen';
import { figureSize, hasRoomForLabels } from './figures';

export type ChaseScene = Scene<Chase, number, undefined>;

/** One doubling, or a run of steps in one direction: a million moves can be a single leg. */
interface Leg {
  readonly firstMove: number;
  readonly from: number;
  /** How far each of its moves goes. */
  readonly stride: number;
  readonly isDoubling: boolean;
  moves: number;
}

const ARC_SEGMENTS = 36;
const SMALLEST_HOP_PIXELS = 7;
const ARROWHEAD = new Path2D('M2 0L-10-6L-7.5 0L-10 6Z');

const legsOf = memoByObject((route: ArrayLike<number>, { farmer }: Chase) => {
  const legs: Leg[] = [];
  for (let index = 0, from = farmer; index < route.length; index++) {
    const move = route[index];
    const stride = destination(from, move) - from;
    const isDoubling = move === DOUBLE;
    if (!isDoubling && index > 0 && move === route[index - 1]) legs[legs.length - 1].moves++;
    else legs.push({ firstMove: index, from, stride, isDoubling, moves: 1 });
    from += stride;
  }
  return legs;
});

/** Where the farmer stands after that many moves of the route, or at its nearer end. */
export function positionAfter({ board, route }: ChaseScene, moves: number): number {
  const leg = route && legsOf(route, board).findLast(({ firstMove }) => firstMove <= moves);
  return leg ? leg.from + leg.stride * Math.min(moves - leg.firstMove, leg.moves) : board.farmer;
}

/** A point of the arc of one move. */
export function alongArc(from: number, to: number, share: number): Point {
  const length = Math.abs(to - from);
  const height = length === 1 ? 0.45 : 0.42 * length;
  return { x: mix(from, to, share), y: -4 * height * share * (1 - share) };
}

function drawArc(pen: Pen, from: number, to: number, share: number, stroke: string): void {
  const width = 0.05 * figureSize(pen) + 0.4 * pen.pixel;
  const length = Math.abs(to - from);
  const segments = Math.min(ARC_SEGMENTS, Math.ceil((length * pen.scale) / 3));
  const points = Array.from({ length: segments + 1 }, (_, index) =>
    alongArc(from, to, (share * index) / segments),
  );
  pen.line(points, { stroke, width });
  if (share < 0.6 || length < 5 * width) return;
  const turn = to > from ? 0 : Math.PI;
  const top = alongArc(from, to, 0.5);
  const tip = { x: top.x + Math.sign(to - from) * 1.3 * width, y: top.y };
  pen.shape(ARROWHEAD, tip, width * (length === 1 ? 0.26 : 0.34), { fill: stroke, turn });
}

/** Draws a leg as far as `made` moves into it. */
function drawLeg(pen: Pen, { from, stride, isDoubling }: Leg, made: number): void {
  const { palette, visible, pixel } = pen;
  if (made === 0 || stride === 0) return;
  if (isDoubling) {
    drawArc(pen, from, from + stride, ease(made), palette.route);
    if (made < 1 || stride < 44 * pixel || !hasRoomForLabels(pen)) return;
    const { x, y } = alongArc(from, from + stride, 0.5);
    pen.text('×2', { x, y: y - 17 * pixel }, { size: 14 * pixel, fill: palette.inkSoft });
    return;
  }
  const inSight = (x: number): number => clamp(x, visible.x - 1, visible.x + visible.width + 1);
  const ends = [from, from + stride * made].map(inSight);
  if (pen.scale < SMALLEST_HOP_PIXELS) {
    const walk = ends.map((x) => ({ x, y: 0 }));
    pen.line(walk, { stroke: palette.blue, width: 0.08 * figureSize(pen) + pixel });
    return;
  }
  const [first, last] = ends.map((x) => clamp((x - from) * stride, 0, made));
  for (let step = Math.floor(first); step < last; step++) {
    const start = from + stride * step;
    drawArc(pen, start, start + stride, ease(Math.min(1, made - step)), palette.blue);
  }
}

export function drawTrail(pen: Pen, { board, route, played, motion, mode }: ChaseScene): void {
  if (!route) return;
  const legs = legsOf(route, board);
  const ahead = mode === 'play' ? [] : legs.filter((leg) => leg.firstMove + leg.moves > played);
  pen.withOpacity(mode === 'watch' ? 0.25 : 1, () => {
    for (const leg of ahead) drawLeg(pen, leg, leg.moves);
  });
  const position = played + (motion?.progress ?? 0);
  for (const leg of legs) drawLeg(pen, leg, clamp(position - leg.firstMove, 0, leg.moves));
}

/** For a picture without a route: where doubling alone would lead, short of the cow. */
export function drawDoublings(pen: Pen, { board, state = board.farmer }: ChaseScene): void {
  for (let from = Math.max(1, state); 2 * from <= board.cow; from *= 2) {
    drawArc(pen, from, 2 * from, 1, pen.palette.route);
  }
}
