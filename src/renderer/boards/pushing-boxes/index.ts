import { COLUMN_STEP, findSymbol, ROW_STEP, type Grid } from '@core/grid/grid';
import { phrases } from '@core/locales/phrase';
import type { texts } from '@core/locales/boards/pushing-boxes';
import { movePiece, resizeMaze } from '@core/puzzles/pushing-boxes/edits';
import {
  BOX,
  FLOOR,
  LONGEST_SIDE,
  moveTowards,
  PLAYER,
  PUSH,
  ROCK,
  TARGET,
  type Position,
} from '@core/puzzles/pushing-boxes/rules';
import type { BoardView, Piece, Scene, Tool } from '../board-view';
import { around, ease, mixPoints, type Point } from '../geometry';
import {
  cellArea,
  cellCentre,
  drawGridLines,
  gridArea,
  symbolUnder,
  visibleCells,
} from '../kit/grid';
import { gridEditor } from '../kit/grid-editor';
import { gridPixels, SMALLEST_DRAWN_CELL_PIXELS } from '../kit/grid-pixels';
import { drawGridRoute } from '../kit/grid-route';
import { walkingPlayer } from '../kit/grid-walk';
import { memoByObject } from '../kit/memo';
import { drawPlate, drawResizeHandle, ORIGIN } from '../kit/shapes';
import { drawBox, drawFloor, drawPlayer, drawRocks, drawTarget } from './figures';

type MazeScene = Scene<Grid, Position, undefined>;

const say = phrases<typeof texts>('boards/pushing-boxes');

const TOOLS: Tool[] = [
  { id: ROCK, label: say('rock'), paint: (pen) => drawRocks(pen, [around(ORIGIN, 1)]) },
  { id: FLOOR, label: say('floor'), paint: drawFloor },
  { id: PLAYER, label: say('player'), paint: drawPlayer },
  { id: BOX, label: say('box'), paint: drawBox },
  { id: TARGET, label: say('target'), paint: drawTarget },
];

const drawDense = gridPixels(({ solid }) => ({ [ROCK]: solid }));
const stepOf = (move: number): Point => ({ x: COLUMN_STEP[move % PUSH], y: ROW_STEP[move % PUSH] });

/** Where the player and the box stand before the first move and after each. */
const tracksOf = memoByObject((route: ArrayLike<number>, maze: Grid) => {
  const player = [cellCentre(maze, findSymbol(maze, PLAYER))];
  const box = [cellCentre(maze, findSymbol(maze, BOX))];
  for (let index = 0; index < route.length; index++) {
    const step = stepOf(route[index]);
    const ahead = ({ x, y }: Point): Point => ({ x: x + step.x, y: y + step.y });
    player.push(ahead(player[index]));
    box.push(route[index] >= PUSH ? ahead(box[index]) : box[index]);
  }
  return { player, box };
});

function pieces({ board, state, motion, route, played }: MazeScene): Piece[] {
  const target = findSymbol(board, TARGET);
  const { player, box } = state ?? {
    player: findSymbol(board, PLAYER),
    box: findSymbol(board, BOX),
  };
  const lastMove = motion?.move ?? route?.[played - 1];
  const gaze = lastMove === undefined ? ORIGIN : stepOf(lastMove);
  const piece = (key: string, from: number, to: number, paint: Piece['paint']): Piece[] => {
    if (from < 0) return [];
    const at = mixPoints(
      cellCentre(board, from),
      cellCentre(board, to),
      ease(motion?.progress ?? 0),
    );
    return [{ key, ...at, paint }];
  };
  return [
    ...piece(TARGET, target, target, drawTarget),
    ...piece(BOX, box, motion?.state.box ?? box, (pen) => drawBox(pen, box === target)),
    ...piece(PLAYER, player, motion?.state.player ?? player, (pen) => drawPlayer(pen, gaze)),
  ];
}

export const view: BoardView<Grid, Position, undefined> = {
  bounds: ({ board }) => gridArea(board),

  ground(pen, maze, mode) {
    drawPlate(pen, gridArea(maze));
    if (pen.scale < SMALLEST_DRAWN_CELL_PIXELS) drawDense(pen, maze);
    else {
      drawGridLines(pen, maze);
      drawRocks(pen, [...visibleCells(pen, maze, ROCK)]);
    }
    if (mode === 'edit') drawResizeHandle(pen, gridArea(maze));
  },

  marks(pen, { board, route, played, motion, mode }) {
    if (!route) return;
    const { player, box } = tracksOf(route, board);
    const position = played + (motion?.progress ?? 0);
    const ahead = mode === 'watch' ? 0.25 : 0.75;
    drawGridRoute(pen, board, box, position, { colour: pen.palette.route, width: 0.17 }, ahead);
    const dash = pen.scale < SMALLEST_DRAWN_CELL_PIXELS ? undefined : [0, 0.2];
    drawGridRoute(
      pen,
      board,
      player,
      position,
      { colour: pen.palette.blue, width: 0.075, dash },
      ahead,
    );
  },

  pieces,
  focus: (scene) => around(pieces(scene).at(-1) ?? ORIGIN, 1),
  placeArea: cellArea,
  describeAt: (maze, point) => TOOLS.find(({ id }) => id === symbolUnder(maze, point))?.label,

  editor: gridEditor({
    tools: () => TOOLS,
    markers: PLAYER + BOX + TARGET,
    opposite: (symbol) => (symbol === ROCK ? FLOOR : symbol),
    place: movePiece,
    resize: resizeMaze,
    sides: { least: 1, most: LONGEST_SIDE },
  }),

  player: walkingPlayer({
    walker: ({ player }) => player,
    move: moveTowards,
    direction: (move) => move % PUSH,
  }),
};
