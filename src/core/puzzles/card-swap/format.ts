import type { Format } from '../../format';
import { sayReading } from '../../text/phrases';
import type { Reader } from '../../text/reader';
import { BLANK, type TileBoard } from '../../tiles/layout';
import { NAMED_CARDS, say } from './rules';

const COLUMNS = 3;
const CARD = say('card');
const ROWS = [1, 2].map((row) => sayReading('row', { row, rows: 2 }));

interface Row {
  readonly cells: string;
  readonly offset: number;
  /** Whether the line ended before its third cell. */
  readonly isPadded: boolean;
}

function readRow(input: Reader<TileBoard>, index: number): Row {
  const line = input.line(ROWS[index]);
  const { offset } = line;
  const text = input.upperCased(line);
  const strange = text.search(/[^AB* \t]/);
  if (strange >= 0) input.unexpected(CARD, { text: line.text[strange], offset: offset + strange });
  if (text.length > COLUMNS) {
    input.fail(
      sayReading('rowLength', { found: text.length, wanted: COLUMNS }),
      offset,
      text.length,
    );
  }
  const saved = input.text.slice(offset, Math.min(input.offset, offset + COLUMNS));
  if (saved.includes('\t')) input.tolerate(say('tabForBlank'), offset + saved.indexOf('\t'));
  const cells = text.padEnd(COLUMNS).replace(/\s/g, BLANK);
  return { cells, offset, isPadded: saved.length < COLUMNS };
}

function refuseWrongCards(input: Reader<TileBoard>, rows: Row[], tiles: string): void {
  const offsetOf = (cell: number): number =>
    rows[Math.floor(cell / COLUMNS)].offset + (cell % COLUMNS);
  for (const symbol of NAMED_CARDS + BLANK) {
    const second = tiles.indexOf(symbol, tiles.indexOf(symbol) + 1);
    if (second < 0) continue;
    const cause = symbol === BLANK ? say('secondBlank') : sayReading('secondSymbol', { symbol });
    input.fail(cause, offsetOf(second));
  }
  for (const card of NAMED_CARDS) {
    if (!tiles.includes(card)) input.fail(say('noCard', { card }), offsetOf(0));
  }
  if (!tiles.includes(BLANK)) input.fail(say('noBlank'), offsetOf(0));
}

function read(input: Reader<TileBoard>): TileBoard {
  const rows = [readRow(input, 0), readRow(input, 1)];
  const tiles = rows[0].cells + rows[1].cells;
  refuseWrongCards(input, rows, tiles);
  const padded = rows.find(({ isPadded }) => isPadded);
  if (padded) {
    const shifted = rows.map((row) =>
      row === padded ? BLANK + row.cells.slice(0, -1) : row.cells,
    );
    input.doubt(say('paddedRow'), padded.offset + COLUMNS - 1, { tiles: shifted.join('') });
  }
  return { tiles };
}

const lanqiao: Format<TileBoard> = {
  name: 'lanqiao',
  judge: 'Lanqiao Cup 2016',
  seconds: 1,
  framing: { kind: 'single' },
  read,
  write: ({ tiles }) => `${tiles.slice(0, COLUMNS)}\n${tiles.slice(COLUMNS)}\n`.replace(BLANK, ' '),
  answer: { kind: 'count' },
};

export const formats = [lanqiao];
