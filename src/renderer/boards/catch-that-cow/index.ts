import type { texts } from '@core/locales/boards/catch-that-cow';
import { phrases } from '@core/locales/phrase';
import { place } from '@core/puzzles/catch-that-cow/edits';
import {
  BACK,
  destination,
  DOUBLE,
  FARTHEST_START,
  FORWARD,
  NOTATIONS,
  type Chase,
} from '@core/puzzles/catch-that-cow/rules';
import type { BoardView, Editor, Piece, Player } from '../board-view';
import { around, centreOf, contains, ease, type Point, type Rect } from '../geometry';
import { roundStep } from '../kit/ticks';
import { COW_RISE, drawCow, drawFarmer, FARMER_RISE, LARGEST_FIGURE_PIXELS } from './figures';
import { followingFrame, playingFrame, wholeLine } from './framing';
import { drawMeadow } from './meadow';
import { alongArc, drawDoublings, drawTrail, type ChaseScene } from './trail';

const say = phrases<typeof texts>('boards/catch-that-cow');

const FIGURES = ['farmer', 'cow'] as const;
const RISES = { farmer: FARMER_RISE, cow: COW_RISE };
/** For the arrow keys up, down, left and right. */
const ARROW_MOVES = [DOUBLE, undefined, BACK, FORWARD];

function figureArea(chase: Chase, who: keyof Chase, pixel: number): Rect {
  const size = LARGEST_FIGURE_PIXELS * pixel;
  const rise = RISES[who];
  // From the line to the far side of the figure's label.
  const height = (Math.abs(rise) + 1) * size;
  return around({ x: chase[who], y: (Math.sign(rise) * height) / 2 }, 1.25 * size, height);
}

const editor: Editor<Chase> = {
  fields: (chase) =>
    FIGURES.map((who) => ({
      label: say(who),
      value: chase[who],
      least: 0,
      most: FARTHEST_START,
      set: (position) => place(chase, who, position),
    })),
  grip(chase, pointer) {
    const who = FIGURES.find((it) => contains(figureArea(chase, it, pointer.pixel), pointer));
    if (!who) return undefined;
    return {
      kind: 'drag',
      area: figureArea(chase, who, pointer.pixel),
      moveTo: ({ x }) => place(chase, who, chase[who] + x - pointer.x),
    };
  },
  stops: (chase, pixel) => FIGURES.map((who) => centreOf(figureArea(chase, who, pixel))),
  stride: (chase) => ({ x: roundStep(wholeLine(chase).width / 200), y: 0 }),
};

const player: Player<Chase, number> = {
  // Buttons, since on a long line the three destinations are too small or too far to click.
  targets(chase, position, move) {
    const frame = playingFrame(chase, position);
    const side = frame.width / 12;
    const centre = { x: centreOf(frame).x + (move - FORWARD) * 1.5 * side, y: 0.355 * frame.width };
    return [{ ...around(centre, 1.35 * side, 0.85 * side), label: NOTATIONS[move] }];
  },
  attempt: (_, position, [{ x }]) =>
    [BACK, FORWARD, DOUBLE].find((move) => destination(position, move) === Math.round(x)),
  arrow: (_, __, direction) => ARROW_MOVES[direction],
};

function pieces({ board, state = board.farmer, motion }: ChaseScene): Piece[] {
  const to = motion?.state ?? state;
  const at: Point = alongArc(state, to, ease(motion?.progress ?? 0));
  const shown = motion && motion.progress > 0.5 ? to : state;
  const gaze = Math.sign(motion ? to - state : board.cow - state);
  const isCaught = shown === board.cow;
  return [
    { key: 'cow', x: board.cow, y: 0, paint: (pen) => drawCow(pen, board.cow, isCaught) },
    { key: 'farmer', ...at, paint: (pen) => drawFarmer(pen, shown, gaze) },
  ];
}

export const view: BoardView<Chase, number, undefined> = {
  bounds: ({ board, mode }) => wholeLine(board, mode),
  ground: drawMeadow,
  marks: (pen, scene) =>
    (scene.mode === 'picture' && !scene.route ? drawDoublings : drawTrail)(pen, scene),
  pieces,
  focus: followingFrame,
  zoomsToFocus: true,
  placeArea(chase, position) {
    const height = wholeLine(chase).width / 24;
    return { x: position - 0.5, y: -height, width: 1, height };
  },
  describeAt: (chase, { y }) =>
    y < 0 ? say('farmerAt', { position: chase.farmer }) : say('cowAt', { position: chase.cow }),
  editor,
  player,
};
