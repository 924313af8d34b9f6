import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { translate } from '../locales/translate';
import { readSuite, writeSuite } from './suite-file';

// Every later release must open the fixtures. Never edit them; add new ones for a new version.
const fixture = (name) => readFileSync(new URL(`testing/${name}`, import.meta.url), 'utf8');
const VERSION_1 = fixture('version-1.searchlight');
const refusal = (text) => readSuite(text).catch((error) => translate(error.phrase, 'en'));

it('opens a version-1 suite whole, and writes it back unchanged', async () => {
  const suite = await readSuite(VERSION_1);
  expect(suite).toEqual({
    puzzle: 'pushing-boxes',
    format: 'acwing-174',
    tests: [
      {
        name: 'small',
        cases: [
          {
            name: '走廊',
            note: 'Two lines\nof notes.',
            board: { rows: ['SB..T'] },
            storedAnswer: { line: 'EEE', format: 'poj' },
          },
        ],
      },
      { name: '', cases: [{ board: { rows: ['S.#', '...'] }, typed: '2 3\nS.#\n.?' }] },
    ],
  });
  expect(writeSuite(suite)).toBe(VERSION_1);
});

it.each(Object.entries(JSON.parse(fixture('version-1-boards.json'))))(
  'opens a version-1 board of %s',
  async (puzzle, { format, board }) => {
    const tests = [{ name: '', cases: [{ board }] }];
    expect(await readSuite(JSON.stringify({ searchlight: 1, puzzle, format, tests }))).toEqual({
      puzzle,
      format,
      tests,
    });
  },
);

it('says what is wrong with a suite that it cannot open', async () => {
  expect(await refusal(VERSION_1.replace('"searchlight": 1', '"searchlight": 2'))).toContain(
    'needs a newer Searchlight',
  );
  expect(await refusal(VERSION_1.replace('S.#",', 'S.",'))).toBe(
    'the suite is damaged at tests[1].cases[0].board',
  );
  expect(await refusal(VERSION_1.replace('"small",', '"small"'))).toMatch(
    /^line 8, column 4: the suite is damaged/,
  );
  expect(await refusal(VERSION_1.replace('"small"', 'small'))).toMatch(
    /^line 7, column 12: the suite is damaged/,
  );
  expect(await refusal(VERSION_1.slice(0, 96))).toMatch(/^line 7, column 4: the suite is damaged/);
  expect(await refusal(VERSION_1.replace('acwing-174', 'other'))).toContain(
    'has no format “other”',
  );
  expect(await refusal('[]')).toBe('the suite is damaged at searchlight');
});
