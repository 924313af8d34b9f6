import { describe, expect, it } from 'vitest';
import { Random } from '../design/random';
import { Reader } from '../text/reader';
import { addBorder, cuts, mirror, place, resize, rotate } from './edits';
import { areaOf, makeGrid, neighbour } from './grid';
import { PaddedGrid } from './padded';
import { digLabyrinth } from './shapes';
import { gridText } from './text';

const grid = (...rows) => ({ rows });
const letters = grid('abc', 'def');

describe('edits', () => {
  it('turn, mirror, resize and frame a grid', () => {
    expect(rotate(letters)).toEqual(grid('da', 'eb', 'fc'));
    expect(mirror(letters)).toEqual(grid('cba', 'fed'));
    expect(resize(letters, 3, 2, '.')).toEqual(grid('ab', 'de', '..'));
    expect(addBorder(letters, '#', 5)).toEqual(grid('#####', '#abc#', '#def#', '#####'));
    expect(addBorder(letters, '#', 4)).toBeUndefined();
  });

  it('move a unique symbol', () => {
    expect(place(letters, 5, 'a', '.')).toEqual(grid('.bc', 'dea'));
  });

  it('cut out each row and each column', () => {
    expect([...cuts(letters)].map(areaOf)).toEqual([3, 3, 4, 4, 4]);
  });
});

it('steps through a padded grid as through the grid, whatever was loaded before', () => {
  const padded = new PaddedGrid(5, { a: 1, b: 2, c: 3, d: 4, e: 5, f: 6 });
  padded.load(makeGrid(5, 5, () => 'f'));
  padded.load(letters);
  for (let cell = 0; cell < 6; cell++) {
    padded.steps.forEach((step, direction) => {
      expect(padded.bytes[padded.spotOf(cell) + step]).toBe(
        neighbour(letters, cell, direction) + 1,
      );
    });
  }
});

it('digs a labyrinth with one passage fewer than it has rooms', () => {
  const isDug = digLabyrinth(9, 7, new Random(1));
  const { rows } = makeGrid(9, 7, (row, column) => (isDug(row, column) ? '.' : '#'));
  expect(rows.join('').replaceAll('#', '')).toHaveLength(2 * 5 * 4 - 1);
});

it.each([false, true])(
  'reads damaged rows alike on the fast path and off it (spaced: %s)',
  (spaced) => {
    const syntax = gridText({ symbols: '.#AB', unique: 'AB', spaced });
    const clean = syntax.write(grid('A.#', '#.B'));
    function read(text) {
      const input = new Reader(text);
      try {
        return [syntax.read(input, 2, 3), input.departure];
      } catch (error) {
        return error.problem;
      }
    }
    for (let index = 0; index < clean.length - 1; index++) {
      for (const damage of ['', ' ', '\n', 'A', 'b', '#', '##', '雷']) {
        const text = `\n${clean.slice(0, index)}${damage}${clean.slice(index + 1, -1)}`;
        // Without its last line feed, a grid is never clean.
        expect(read(`${text}\n`), text).toEqual(read(text));
      }
    }
  },
);
