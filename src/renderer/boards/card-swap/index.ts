import { goalOf, NAMED_CARDS, PLAIN_CARD } from '@core/puzzles/card-swap/rules';
import { BLANK, type TileBoard } from '@core/tiles/layout';
import type { Scene } from '../board-view';
import { around, centreOf, inset, type Point, type Rect } from '../geometry';
import { faded } from '../palette';
import type { Pen } from '../pen';
import { drawFace, drawLabel, FACE_CENTRE, isSmall } from '../tiles/figures';
import { ribbonUnder } from '../tiles/route';
import { say, slidingView, type SlidingView } from '../tiles/sliding-view';
import { mainTray, slotArea, TILE_MARGIN, TILE_RADIUS } from '../tiles/tray';

const TRAY: Rect = { x: 0, y: 0, width: 3, height: 2 };
/** The tags of the destinations stand above and below the tray. */
const TAG_ROOM = 0.4;
const WITH_TAGS = around(centreOf(TRAY), TRAY.width, TRAY.height + 2 * TAG_ROOM);

const colourOf = ({ palette }: Pen, card: string): string =>
  card === 'A' ? palette.red : palette.blue;

function drawCard(pen: Pen, card: string): void {
  const { palette } = pen;
  const isPlain = card === PLAIN_CARD;
  drawFace(pen, isPlain ? palette.solid : colourOf(pen, card));
  if (!isPlain) return drawLabel(pen, card, palette.onColour);
  for (const turn of [0, 1, 2].map((third) => (third * Math.PI) / 3)) {
    const ends = [-0.13, 0.13].map((reach) => ({
      x: reach * Math.sin(turn),
      y: FACE_CENTRE.y + reach * Math.cos(turn),
    }));
    pen.line(ends, { stroke: palette.isDark ? palette.ink : palette.surface, width: 0.05 });
  }
}

/** Rings the cell where a card must end, and hangs a tag with its letter outside the tray. */
function drawDestination(pen: Pen, slot: Rect, card: string, mode: Scene['mode']): void {
  const colour = colourOf(pen, card);
  pen.rect(inset(slot, TILE_MARGIN / 3), {
    fill: faded(colour, 0.12),
    stroke: colour,
    width: Math.max(0.02, pen.pixel),
    radius: TILE_RADIUS + 0.03,
    dash: isSmall(pen) ? undefined : [0.06, 0.06],
  });
  pen.text(card, centreOf(slot), { size: 0.42, fill: faded(colour, 0.4) });
  if (mode === 'picture') return;

  const { x } = centreOf(slot);
  const outward = slot.y === 0 ? -1 : 1;
  const at = (across: number, out: number): Point => ({
    x: x + across,
    y: centreOf(TRAY).y + outward * (1 + out),
  });
  pen.line([at(0, 0.085), at(-0.07, 0.17), at(0.07, 0.17)], { fill: colour });
  pen.circle(at(0, 0.26), 0.125, { fill: colour });
  pen.text(card, at(0, 0.26), { size: 0.15, fill: pen.palette.onColour, weight: 700 });
}

const sliding = slidingView<TileBoard>({
  area: (_board, mode) => (mode === 'picture' ? TRAY : WITH_TAGS),
  ribbon: () => ribbonUnder(WITH_TAGS, 18, 1),
  drawTile: (pen, _board, card) => drawCard(pen, card),
  isHome: (board, card, cell) => card !== PLAIN_CARD && goalOf(board)[cell] === card,
  nameOf(card) {
    if (card === BLANK) return say('blank');
    return card === PLAIN_CARD ? say('plainCard') : say('card', { letter: card });
  },
});

export const view: SlidingView<TileBoard> = {
  ...sliding,
  largestFit: 180,
  ground(pen, board, mode) {
    sliding.ground(pen, board, mode);
    const goal = mainTray(goalOf(board));
    for (const card of NAMED_CARDS)
      drawDestination(pen, slotArea(goal, goal.layout.indexOf(card)), card, mode);
  },
};
