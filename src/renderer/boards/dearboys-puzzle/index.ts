import { symbolAt, type Grid } from '@core/grid/grid';
import {
  cardsByLetter,
  cellsOfMove,
  EMPTY,
  pairMove,
  type Link,
} from '@core/puzzles/dearboys-puzzle/rules';
import type { BoardView, Piece, Scene } from '../board-view';
import { around, clamp, ease, mixPoints } from '../geometry';
import {
  cellArea,
  cellAt,
  cellCentre,
  drawGridLines,
  gridArea,
  symbolUnder,
  visibleCells,
} from '../kit/grid';
import { drawPlate, drawResizeHandle, ORIGIN } from '../kit/shapes';
import type { Pen } from '../pen';
import { drawCards } from './cards';
import { describeSymbol, editor } from './editor';
import { drawLink, drawOrder, openingLinks } from './links';

type CardScene = Scene<Grid, Grid, Link>;

/** In a move, the link is drawn, stays for a moment, and fades with its pair. */
const drawnShare = (progress: number): number => ease(clamp(progress / 0.45, 0, 1));
const fadedShare = (progress: number): number => ease(clamp((progress - 0.6) / 0.4, 0, 1));

/** Cards that lie still are many, so they are drawn in batches here and not as pieces. */
function marks(pen: Pen, { board, state = board, motion, route, played, mode }: CardScene): void {
  const plan = played === 0 && (mode === 'edit' || mode === 'picture') ? route : undefined;
  pen.withOpacity(0.6, () => {
    for (const link of plan ? openingLinks(plan, board) : []) drawLink(pen, board, link, 1, 0.08);
  });
  if (motion) {
    pen.withOpacity(1 - fadedShare(motion.progress), () =>
      drawLink(pen, board, motion.effect, drawnShare(motion.progress), 0.14),
    );
  }
  const lying = motion?.state ?? state;
  for (const letter of cardsByLetter(lying).keys()) {
    drawCards(pen, letter, [...visibleCells(pen, lying, letter)]);
  }
  if (plan && mode === 'edit') drawOrder(pen, board, plan);
}

function pieces({ board, motion }: CardScene): Piece[] {
  if (!motion) return [];
  const { move, effect, progress } = motion;
  const size = 1 + 0.12 * drawnShare(progress) - 0.5 * fadedShare(progress);
  return cellsOfMove(move).map((cell, index) => ({
    key: `card ${index}`,
    ...cellCentre(board, cell),
    opacity: 1 - fadedShare(progress),
    paint: (pen) => drawCards(pen, effect.letter, [around(ORIGIN, size)]),
  }));
}

export const view: BoardView<Grid, Grid, Link> = {
  bounds: ({ board }) => gridArea(board),

  ground(pen, board, mode) {
    drawPlate(pen, gridArea(board));
    drawGridLines(pen, board);
    if (mode === 'edit') drawResizeHandle(pen, gridArea(board));
  },

  marks,
  pieces,

  focus(scene) {
    const pair = pieces(scene);
    return pair.length > 0 ? around(mixPoints(pair[0], pair[1], 0.5), 1) : undefined;
  },

  describeAt(board, point) {
    const symbol = symbolUnder(board, point);
    return symbol && describeSymbol(symbol);
  },

  editor,

  player: {
    targets: (board, _cards, move) => cellsOfMove(move).map((cell) => cellArea(board, cell)),

    /** A second click on the same card, or on no card, only lets go of the first. */
    attempt(_board, cards, clicks) {
      const cells = new Set(clicks.map((click) => cellAt(cards, click)));
      const picked = [...cells].filter((cell) => cell >= 0 && symbolAt(cards, cell) !== EMPTY);
      return picked.length === 2 ? pairMove(picked[0], picked[1]) : undefined;
    },
  },
};
