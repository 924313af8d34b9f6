import type { Phrase } from '../locales/phrase';
import { outsideJudgeRange, sayReading as say } from '../text/phrases';
import type { Reader, Token } from '../text/reader';
import { heightOf, widthOf, type Grid } from './grid';

export const ROW_COUNT = say('rowCount');
export const COLUMN_COUNT = say('columnCount');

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
  const cleanRow = new RegExp(`^[${symbolSet}]+$`);
  const expected = say('oneOf', { symbols: listed ?? [...symbols].join(' ') });

  function cellsOf(input: Reader<Grid>, line: Token, width: number): string {
    if (!spaced && line.text.length === width && cleanRow.test(line.text)) return line.text;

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
