import type { texts } from '@core/locales/boards/tiles';
import { phrases, type Phrase } from '@core/locales/phrase';
import { swapTiles, withOtherParity } from '@core/tiles/edits';
import { BLANK, neighbour, numberOf, type Layout, type TileBoard } from '@core/tiles/layout';
import { DISTANT_TILE, type Slide } from '@core/tiles/rules';
import type { Action, BoardView, Piece, Player, Scene } from '../board-view';
import { centreOf, ease, mixPoints, type Point, type Rect } from '../geometry';
import type { Pen } from '../pen';
import { pieceKey, swapGrip } from './dragging';
import { drawBlank, drawTick } from './figures';
import { drawRibbon, signposts, type Ribbon } from './route';
import { drawTray, mainTray, nearestSlot, slotArea, slotAreas, isOnTray } from './tray';

export const say = phrases<typeof texts>('boards/tiles');

export type SlidingView<Board> = BoardView<Board, Layout, Slide>;

/** What sets one sliding-tile puzzle's board apart. */
export interface Look<Board> {
  /** All that is drawn but the ribbon. */
  area(board: Board, mode: Scene['mode']): Rect;
  ribbon(board: Board): Ribbon;
  drawTile(pen: Pen, board: Board, tile: string): void;
  isHome(board: Board, tile: string, cell: number): boolean;
  nameOf(tile: string): Phrase;
}

export const numberedName = (tile: string): Phrase =>
  tile === BLANK ? say('blank') : say('tile', { number: numberOf(tile) });

export const parityAction = <Board extends TileBoard>(board: Board): Action<Board> => ({
  label: say('flipParity'),
  apply: () => ({ ...board, tiles: withOtherParity(board.tiles) }),
});

const hasRibbon = (mode: Scene['mode']): boolean => mode === 'edit' || mode === 'watch';

const player: Player<TileBoard, Layout> = {
  targets: (_board, layout, move) => [
    slotArea(mainTray(layout), neighbour(layout, layout.indexOf(BLANK), move)),
  ],
  attempt(_board, layout, [click]) {
    const tray = mainTray(layout);
    return isOnTray(tray, click) && layout[nearestSlot(tray, click)] !== BLANK
      ? DISTANT_TILE
      : undefined;
  },
  arrow: (_board, _layout, direction) => direction,
};

/** The board of a sliding-tile puzzle: one tray, whose tiles slide in play and swap in the editor. */
export function slidingView<Board extends TileBoard>(look: Look<Board>): SlidingView<Board> {
  function pieces({ board, state, motion, route, mode }: Scene<Board, Layout, Slide>): Piece[] {
    const tray = mainTray(state ?? board.tiles);
    const centre = (cell: number): Point => centreOf(slotArea(tray, cell));
    const tiles = Array.from(tray.layout, (tile, cell): Piece => {
      const isSliding = motion?.effect.from === cell;
      return {
        key: pieceKey(board, tray, cell),
        ...(isSliding
          ? mixPoints(centre(cell), centre(motion.effect.to), ease(motion.progress))
          : centre(cell)),
        paint(pen) {
          if (tile !== BLANK) look.drawTile(pen, board, tile);
          else if (mode === 'edit') drawBlank(pen);
          if (tile !== BLANK && !isSliding && look.isHome(board, tile, cell)) drawTick(pen);
        },
      };
    });
    return route && mode === 'edit' ? [...tiles, ...signposts(tray.layout, route)] : tiles;
  }

  return {
    bounds({ board, mode }) {
      const area = look.area(board, mode);
      if (!hasRibbon(mode)) return area;
      const ribbon = look.ribbon(board);
      return { ...area, height: ribbon.y + ribbon.height - area.y };
    },
    largestFit: 150,

    ground: (pen, { tiles }) => drawTray(pen, mainTray(tiles)),

    marks(pen, { board, route, played, motion, mode }) {
      if (!route || !hasRibbon(mode)) return;
      const current = motion ? played : played - 1;
      drawRibbon(pen, look.ribbon(board), route, mode === 'watch' ? current : undefined);
    },

    pieces,

    describeAt({ tiles }, point) {
      const tray = mainTray(tiles);
      return isOnTray(tray, point) ? look.nameOf(tiles[nearestSlot(tray, point)]) : undefined;
    },

    editor: {
      grip(board, pointer) {
        const tray = mainTray(board.tiles);
        return isOnTray(tray, pointer) ? swapGrip(board, tray, pointer, swapTiles) : undefined;
      },
      stops: ({ tiles }) => slotAreas(mainTray(tiles)).map(centreOf),
    },

    player,
  };
}
