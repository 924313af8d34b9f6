import { swapGoalTiles } from '@core/puzzles/nine-grid/edits';
import type { NineGrid } from '@core/puzzles/nine-grid/rules';
import { BLANK } from '@core/tiles/layout';
import type { Piece, Scene } from '../board-view';
import { centreOf, type Rect } from '../geometry';
import { pieceKey, swapGrip } from '../tiles/dragging';
import { drawArrow, drawBlank, drawGoalTile, drawNumberedTile } from '../tiles/figures';
import { ribbonUnder } from '../tiles/route';
import {
  numberedName,
  parityAction,
  say,
  slidingView,
  type SlidingView,
} from '../tiles/sliding-view';
import {
  drawTray,
  isOnTray,
  mainTray,
  nearestSlot,
  slotArea,
  slotAreas,
  type Tray,
} from '../tiles/tray';

const GOAL_LEFT = 4;
const BOTH_TRAYS: Rect = { x: 0, y: 0, width: GOAL_LEFT + 3, height: 3 };
const RIGHT = 3;

const goalTray = ({ goal }: NineGrid): Tray => ({ layout: goal, left: GOAL_LEFT });

function goalPieces({ board, mode }: Scene<NineGrid>): Piece[] {
  const tray = goalTray(board);
  return Array.from(board.goal, (tile, cell) => ({
    key: pieceKey(board, tray, cell),
    ...centreOf(slotArea(tray, cell)),
    paint(pen) {
      if (tile !== BLANK) drawGoalTile(pen, tile, board.goal);
      else if (mode === 'edit') drawBlank(pen);
    },
  }));
}

const sliding = slidingView<NineGrid>({
  area: () => BOTH_TRAYS,
  ribbon: () => ribbonUnder(BOTH_TRAYS, 31, 1),
  drawTile: (pen, { goal }, tile) => drawNumberedTile(pen, tile, goal),
  isHome: ({ goal }, tile, cell) => goal[cell] === tile,
  nameOf: numberedName,
});

export const view: SlidingView<NineGrid> = {
  ...sliding,

  ground(pen, board, mode) {
    sliding.ground(pen, board, mode);
    drawTray(pen, goalTray(board));
    drawArrow(pen, centreOf(BOTH_TRAYS), RIGHT, 0.32, pen.palette.inkSoft);
  },

  pieces: (scene) => [...goalPieces(scene), ...sliding.pieces(scene)],

  describeAt(board, point) {
    const tray = goalTray(board);
    if (!isOnTray(tray, point)) return sliding.describeAt?.(board, point);
    return say('inGoal', { what: numberedName(board.goal[nearestSlot(tray, point)]) });
  },

  editor: {
    grip: (board, pointer, tool) =>
      isOnTray(goalTray(board), pointer)
        ? swapGrip(board, goalTray(board), pointer, swapGoalTiles)
        : sliding.editor.grip(board, pointer, tool),
    stops: (board) => [mainTray(board.tiles), goalTray(board)].flatMap(slotAreas).map(centreOf),
    actions: (board) => [
      { label: say('exchange'), apply: () => ({ tiles: board.goal, goal: board.tiles }) },
      parityAction(board),
    ],
  },
};
