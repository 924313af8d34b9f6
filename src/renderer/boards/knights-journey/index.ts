import { resize } from '@core/puzzles/knights-journey/edits';
import {
  LONGEST_SIDE,
  nameOf,
  type Chessboard,
  type Journey,
} from '@core/puzzles/knights-journey/rules';
import type { BoardView, Editor, Piece } from '../board-view';
import { around, ease, inset, mixPoints } from '../geometry';
import { sayBoard } from '../kit/grid-editor';
import { drawPlate, drawResizeHandle, resizeGrip } from '../kit/shapes';
import { drawKnight } from './knight';
import {
  boardArea,
  drawLabels,
  drawSquares,
  labelRoom,
  middleSquare,
  squareArea,
  squareCentre,
  squareUnder,
} from './squares';
import { drawEmblem, drawTrail, isEmblem, type JourneyScene } from './trail';

const SIDES = { least: 1, most: LONGEST_SIDE };
/** How far off the corner the resize handle lies. */
const HANDLE_OFFSET_PIXELS = 9;

function pieces(scene: JourneyScene): Piece[] {
  const { board, state, motion, route, mode } = scene;
  const standing = state?.at(-1);
  const progress = ease(motion?.progress ?? 0);
  if (standing !== undefined) {
    const to = squareCentre(board, motion?.move ?? standing);
    const at = mixPoints(squareCentre(board, standing), to, progress);
    return [
      { key: 'knight', ...at, paint: (pen) => drawKnight(pen, Math.sin(Math.PI * progress)) },
    ];
  }
  if (motion) {
    const at = squareCentre(board, motion.move);
    return [
      { key: 'knight', ...at, opacity: progress, paint: (pen) => drawKnight(pen, 1 - progress) },
    ];
  }
  if (mode === 'play' || mode === 'watch') return [];
  const square = isEmblem(scene) ? middleSquare(board) : (route?.[0] ?? 0);
  return [{ key: 'knight', ...squareCentre(board, square), paint: drawKnight }];
}

const editor: Editor<Chessboard> = {
  fields: (board) => [
    {
      ...SIDES,
      label: sayBoard('rows'),
      value: board.rows,
      set: (rows) => resize(board, rows, board.columns),
    },
    {
      ...SIDES,
      label: sayBoard('columns'),
      value: board.columns,
      set: (columns) => resize(board, board.rows, columns),
    },
  ],
  grip: (board, pointer) =>
    resizeGrip(boardArea(board), pointer, (rows, columns) => resize(board, rows, columns)),
  stops: ({ rows, columns }, pixel) => [
    { x: columns + HANDLE_OFFSET_PIXELS * pixel, y: rows + HANDLE_OFFSET_PIXELS * pixel },
  ],
};

export const view: BoardView<Chessboard, Journey, undefined> = {
  bounds: ({ board, mode }) => inset(boardArea(board), mode === 'picture' ? 0 : -labelRoom(board)),
  largestFit: 104,

  ground(pen, board, mode) {
    drawPlate(pen, boardArea(board));
    drawSquares(pen, board);
    if (mode !== 'picture') drawLabels(pen, board);
    if (mode === 'edit') drawResizeHandle(pen, boardArea(board));
  },

  marks: (pen, scene) => (isEmblem(scene) ? drawEmblem(pen, scene.board) : drawTrail(pen, scene)),
  pieces,
  focus: (scene) =>
    pieces(scene)
      .map((knight) => around(knight, 1))
      .at(0),
  placeArea: squareArea,

  describeAt(board, point) {
    const square = squareUnder(board, point);
    return square === undefined ? undefined : nameOf(board, square);
  },

  editor,

  player: {
    targets: (board, _journey, move) => [squareArea(board, move)],
    attempt: (board, _journey, [click]) => squareUnder(board, click),
  },
};
