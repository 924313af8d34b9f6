import { resized } from '@core/puzzles/eight/edits';
import { goalOf } from '@core/puzzles/eight/rules';
import { columnsOf, is4x4, type TileBoard } from '@core/tiles/layout';
import type { Rect } from '../geometry';
import { drawNumberedTile } from '../tiles/figures';
import { ribbonUnder } from '../tiles/route';
import {
  numberedName,
  parityAction,
  say,
  slidingView,
  type SlidingView,
} from '../tiles/sliding-view';
import { mainTray, trayArea } from '../tiles/tray';

const area = ({ tiles }: TileBoard): Rect => trayArea(mainTray(tiles));

const sliding = slidingView<TileBoard>({
  area,
  ribbon: (board) =>
    is4x4(board.tiles) ? ribbonUnder(area(board), 20, 4) : ribbonUnder(area(board), 16, 2),
  drawTile: (pen, board, tile) => drawNumberedTile(pen, tile, goalOf(board)),
  isHome: (board, tile, cell) => goalOf(board)[cell] === tile,
  nameOf: numberedName,
});

export const view: SlidingView<TileBoard> = {
  ...sliding,
  editor: {
    ...sliding.editor,
    fields: (board) => [
      {
        label: say('side'),
        value: columnsOf(board.tiles),
        least: 3,
        most: 4,
        set: (side) => resized(board, side < 4 ? 3 : 4),
      },
    ],
    actions: (board) => [parityAction(board)],
  },
};
