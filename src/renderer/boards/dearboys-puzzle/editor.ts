import { paint, resize } from '@core/grid/edits';
import type { texts } from '@core/locales/boards/dearboys-puzzle';
import { phrases, type Phrase } from '@core/locales/phrase';
import {
  cardsByLetter,
  EMPTY,
  JUDGE_LETTERS,
  LETTERS,
  LONGEST_SIDE,
} from '@core/puzzles/dearboys-puzzle/rules';
import type { Tool } from '../board-view';
import { around } from '../geometry';
import { gridEditor } from '../kit/grid-editor';
import { ORIGIN } from '../kit/shapes';
import { drawCards, drawEmptyCell } from './cards';

const say = phrases<typeof texts>('boards/dearboys-puzzle');

export const describeSymbol = (symbol: string): Phrase =>
  symbol === EMPTY ? say('empty') : say('card', { letter: symbol });

const toolFor = (symbol: string): Tool => ({
  id: symbol,
  label: describeSymbol(symbol),
  paint: (pen) =>
    symbol === EMPTY ? drawEmptyCell(pen) : drawCards(pen, symbol, [around(ORIGIN, 1.1)]),
});

export const editor = gridEditor({
  /** The judge's letters and the eraser keep their keys; each later letter brings up the next. */
  tools(grid) {
    const used = [...cardsByLetter(grid).keys()].map((letter) => LETTERS.indexOf(letter) + 1);
    const later = LETTERS.slice(JUDGE_LETTERS.length, Math.max(JUDGE_LETTERS.length, ...used) + 1);
    return [...(JUDGE_LETTERS + EMPTY + later)].map(toolFor);
  },
  markers: '',
  opposite: () => EMPTY,
  place: paint,
  resize: (grid, rows, columns) => resize(grid, rows, columns, EMPTY),
  sides: { least: 1, most: LONGEST_SIDE },
});
