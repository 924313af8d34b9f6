import type { Phrase } from '../locales/phrase';
import { outsideJudgeRange, sayReading as say } from '../text/phrases';
import type { Reader, Token } from '../text/reader';
import { heightOf, widthOf, type Grid } from './grid';

const ROW_COUNT = say('rowCount');
const COLUMN_COUNT = say('columnCount');

const LINE_FEED = 10;
const SPACE = 32;
/** The kinds of character. Each unique symbol is a kind of its own, a higher bit. */
const STRANGER = 0;
const PLAIN = 1;

export interface GridSyntax {
  /** Every symbol of a cell, in capitals. */
  readonly symbols: string;
  /** The symbols as an error message lists them, where listing each would be too long. */
  readonly listed?: string;
  /** Symbols of which a case has at most one. */
  readonly unique?: string;
  /** Whether the judge puts a space between cells. */
  readonly spaced?: boolean;
}

export interface GridText {
  /** Reads the rows that follow the line with the size. */
  read(input: Reader<Grid>, height: number, width: number): Grid;
  write(grid: Grid): string;
}

export function gridText({ symbols, listed, unique = '', spaced = false }: GridSyntax): GridText {
  const symbolSet = symbols.replace(/[\\\]^-]/g, '\\$&');
  const stranger = new RegExp(`[^${symbolSet} \\t]`);
  const kinds = new Uint8Array(128);
  for (const symbol of symbols) kinds[symbol.charCodeAt(0)] = PLAIN << (unique.indexOf(symbol) + 1);
  const expected = say('oneOf', { symbols: listed ?? [...symbols].join(' ') });

  /** The rows if they stand exactly as the judge writes them, which one pass can tell and read. */
  function readClean(input: Reader<Grid>, height: number, width: number): string[] | undefined {
    const { text, offset } = input;
    const gap = spaced ? 2 : 1;
    const lineLength = gap * (width - 1) + 2;
    const end = offset + height * lineLength;
    if (end >= text.length || text.charCodeAt(end) !== LINE_FEED) return undefined;

    const rows: string[] = [];
    const codes = new Array<number>(spaced ? width : 0).fill(0);
    let uniqueSeen = 0;
    for (let start = offset + 1; start < end; start += lineLength) {
      if (text.charCodeAt(start - 1) !== LINE_FEED) return undefined;
      for (let column = 0, at = start; column < width; column++, at += gap) {
        const code = text.charCodeAt(at);
        const kind = code < kinds.length ? kinds[code] : STRANGER;
        if (kind !== PLAIN) {
          if (kind === STRANGER || (uniqueSeen & kind) !== 0) return undefined;
          uniqueSeen |= kind;
        }
        if (!spaced) continue;
        if (column > 0 && text.charCodeAt(at - 1) !== SPACE) return undefined;
        codes[column] = code;
      }
      rows.push(spaced ? String.fromCharCode(...codes) : text.slice(start, start + width));
    }
    input.offset = end;
    return rows;
  }

  function cellsOf(input: Reader<Grid>, line: Token, width: number): string {
    const text = input.upperCased(line);
    const strange = text.search(stranger);
    if (strange >= 0) {
      input.unexpected(expected, { text: line.text[strange], offset: line.offset + strange });
    }
    const cells = text.replace(/[ \t]+/g, '');
    if (cells.length !== width) {
      input.fail(
        say('rowLength', { found: cells.length, wanted: width }),
        line.offset,
        text.length,
      );
    }
    const misfit = input.departure ? -1 : text.search(spaced ? /\S\S/ : /\s/);
    if (misfit >= 0)
      input.tolerate(say(spaced ? 'noSpacesInRow' : 'spacesInRow'), line.offset + misfit);
    return cells;
  }

  function refuseRepeats(input: Reader<Grid>, start: number): void {
    const text = input.text.slice(start, input.offset).toUpperCase();
    for (const symbol of unique) {
      const second = text.indexOf(symbol, text.indexOf(symbol) + 1);
      if (second >= 0) input.fail(say('secondSymbol', { symbol }), start + second);
    }
  }

  return {
    read(input, height, width) {
      input.endLine();
      const clean = readClean(input, height, width);
      if (clean) return { rows: clean };

      const start = input.offset;
      const rows: string[] = [];
      while (rows.length < height) {
        const expectedAt = input.offset + 1;
        const line = input.line(say('row', { row: rows.length + 1, rows: height }));
        if (line.offset > expectedAt) input.tolerate(say('emptyLineInGrid'), expectedAt);
        rows.push(cellsOf(input, line, width));
      }
      refuseRepeats(input, start);
      return { rows };
    },
    write: ({ rows }) => rows.map((row) => `${spaced ? row.split('').join(' ') : row}\n`).join(''),
  };
}

/** Reads a line with the numbers of rows and columns, and then the rows. */
export function readSizedGrid(input: Reader<Grid>, text: GridText, longestSide: number): Grid {
  const height = input.integer(ROW_COUNT, 1, longestSide);
  return text.read(input, height, input.integerOnLine(COLUMN_COUNT, 1, longestSide));
}

export function writeSizedGrid(grid: Grid, text: GridText): string {
  return `${heightOf(grid)} ${widthOf(grid)}\n${text.write(grid)}`;
}

/** For `Format.beyondJudge`: the objection to a grid with a side outside the judge's range. */
export function sidesBeyond(grid: Grid, least: number, most: number): Phrase | undefined {
  return (
    outsideJudgeRange(ROW_COUNT, heightOf(grid), least, most) ??
    outsideJudgeRange(COLUMN_COUNT, widthOf(grid), least, most)
  );
}
