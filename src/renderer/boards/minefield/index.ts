import { COLUMN_STEP, findSymbol, ROW_STEP, type Grid } from '@core/grid/grid';
import type { texts } from '@core/locales/boards/minefield';
import { phrases } from '@core/locales/phrase';
import { moveEnd, resizeField } from '@core/puzzles/minefield/edits';
import {
  GOAL,
  LONGEST_SIDE,
  MINUS,
  opposite,
  PLUS,
  SHORTEST_SIDE,
  START,
} from '@core/puzzles/minefield/rules';
import type { BoardView, Piece, Scene, Tool } from '../board-view';
import { around, ease, mixPoints } from '../geometry';
import { cellArea, cellCentre, gridArea, symbolUnder } from '../kit/grid';
import { gridEditor } from '../kit/grid-editor';
import { drawGridRoute } from '../kit/grid-route';
import { walkingPlayer } from '../kit/grid-walk';
import { memoByObject } from '../kit/memo';
import { drawPlate, drawResizeHandle, ORIGIN } from '../kit/shapes';
import { drawBase, drawGoal, drawTank } from './figures';
import { drawBeads, drawField, drawTiles } from './ground';

type FieldScene = Scene<Grid, number, undefined>;

const say = phrases<typeof texts>('boards/minefield');

const EAST = 3;
/** The tank has finished turning after this share of a move. */
const TURNING_SHARE = 0.4;

const signTool = (id: string, label: Tool['label']): Tool => ({
  id,
  label,
  paint: (pen) => drawTiles(pen, [around(ORIGIN, 1)], id, 0.52),
});

const TOOLS: Tool[] = [
  signTool(PLUS, say('plus')),
  signTool(MINUS, say('minus')),
  { id: START, label: say('start'), paint: drawTank },
  { id: GOAL, label: say('goal'), paint: drawGoal },
];

const endsOf = memoByObject((field: Grid) => ({
  start: findSymbol(field, START),
  goal: findSymbol(field, GOAL),
}));

/** Where the tank stands before the first move and after each. */
const trackOf = memoByObject((route: ArrayLike<number>, field: Grid) => {
  const track = [cellCentre(field, endsOf(field).start)];
  for (let index = 0; index < route.length; index++) {
    const { x, y } = track[index];
    track.push({ x: x + COLUMN_STEP[route[index]], y: y + ROW_STEP[route[index]] });
  }
  return track;
});

const angleOf = (move: number): number => Math.atan2(ROW_STEP[move], COLUMN_STEP[move]);

function headingOf({ route, played, motion }: FieldScene): number {
  const before = angleOf(route?.[Math.max(0, played - 1)] ?? EAST);
  if (!motion) return before;
  const turn = angleOf(motion.move) - before;
  const shortTurn = Math.atan2(Math.sin(turn), Math.cos(turn));
  return before + shortTurn * ease(Math.min(1, motion.progress / TURNING_SHARE));
}

function pieces(scene: FieldScene): Piece[] {
  const { board, motion } = scene;
  const { start, goal } = endsOf(board);
  const found: Piece[] = [];
  if (goal >= 0) found.push({ key: GOAL, ...cellCentre(board, goal), paint: drawGoal });
  if (start < 0) return found;

  const tank = scene.state ?? start;
  if (tank !== start || motion) {
    found.push({ key: 'base', ...cellCentre(board, start), paint: drawBase });
  }
  const [from, to] = [cellCentre(board, tank), cellCentre(board, motion?.state ?? tank)];
  const at = mixPoints(from, to, ease(motion?.progress ?? 0));
  return [...found, { key: START, ...at, paint: (pen) => drawTank(pen, headingOf(scene)) }];
}

export const view: BoardView<Grid, number, undefined> = {
  bounds: ({ board }) => gridArea(board),

  ground(pen, field, mode) {
    drawPlate(pen, gridArea(field));
    drawField(pen, field);
    if (mode === 'edit') drawResizeHandle(pen, gridArea(field));
  },

  marks(pen, { board, route, played, motion, mode }) {
    if (!route) return;
    const style = { colour: pen.palette.route, width: Math.max(0.15, 2.5 * pen.pixel) };
    const position = played + (motion?.progress ?? 0);
    const track = trackOf(route, board);
    drawGridRoute(pen, board, track, position, style, mode === 'watch' ? 0.3 : 0.8);
    drawBeads(pen, board, track);
  },

  pieces,
  focus: (scene) => around(pieces(scene).at(-1) ?? ORIGIN, 1),
  placeArea: cellArea,
  describeAt: (field, point) => TOOLS.find(({ id }) => id === symbolUnder(field, point))?.label,

  editor: gridEditor({
    tools: () => TOOLS,
    markers: START + GOAL,
    opposite,
    place: moveEnd,
    resize: resizeField,
    sides: { least: SHORTEST_SIDE, most: LONGEST_SIDE, isSquare: true },
  }),

  player: walkingPlayer({
    walker: (tank) => tank,
    move: (_field, _tank, direction) => direction,
    direction: (move) => move,
  }),
};
