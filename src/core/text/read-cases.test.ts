import { describe, expect, it } from 'vitest';
import { generateCases } from '../design/generate';
import { Random } from '../design/random';
import { translate } from '../locales/translate';
import { formatOf, loadAllPuzzles, loadPuzzle } from '../puzzles/catalog';
import { loadGenerator, loadSchema } from '../puzzles/parts';
import { ReadError } from './location';
import { readCases } from './read-cases';
import { writeCases } from './write-cases';

const samples = await Promise.all(
  (await loadAllPuzzles()).flatMap((puzzle) =>
    puzzle.formats.map(async (format) => {
      const order = { format, profile: 'random', seed: 5, count: 3, scale: 0.3 };
      const boards = [...generateCases(puzzle, await loadGenerator(puzzle.id), order)];
      const schema = await loadSchema(puzzle.id);
      return {
        name: `${puzzle.id} ${format.name}`,
        puzzle,
        format,
        schema,
        boards,
        text: writeCases(format, boards),
      };
    }),
  ),
);

const fullWidth = (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0);
const swapCase = (letter) => (letter < 'a' ? letter.toLowerCase() : letter.toUpperCase());

const SAVED_FORMS = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'trailing spaces': (text) => text.replaceAll('\n', '  \t\n'),
  tabs: (text) => text.replace(/(?<=\d) (?=\d)/g, '\t'),
  'empty lines': (text) => `\n${text.replaceAll('\n', '\n\n')}`,
  'no final newline': (text) => text.slice(0, -1),
  'Ctrl-Z': (text) => `${text}\x1a`,
  'other letter case': (text) => text.replace(/[a-z]/gi, swapCase),
  'non-breaking spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'full width': (text) => text.replace(/[!-~]/g, fullWidth).replaceAll(' ', '\u3000'),
  'English heading': (text) => `Sample Input 1:\n${text}`,
  'Chinese heading': (text) => `输入样例：\n\n${text}`,
  'Luogu heading': (text) => `输入 #1\n${text}`,
};

describe.each(samples)('$name', ({ puzzle, format, schema, boards, text }) => {
  it('reads files as people save them', () => {
    for (const [form, save] of Object.entries(SAVED_FORMS)) {
      expect(readCases(puzzle, format, save(text)).boards, form).toEqual(boards);
    }
  });

  it('answers any damage with sound boards or a located error', () => {
    const random = new Random(11);
    const junk = [
      '0',
      '1',
      '9',
      '15',
      '-1',
      '1e9',
      '99999999999999999999',
      ' ',
      '\n',
      '\n0 0\n',
      'x',
      'A',
      'B',
      '*',
      '.',
      '#',
      '\0',
      'ß',
      '中',
      '😀',
    ];
    for (let round = 0; round < 600; round++) {
      let damaged = text;
      for (let edits = random.integer(1, 3); edits > 0; edits--) {
        const at = random.integer(0, damaged.length);
        const removed = random.pick([0, 1, 1, 2, 1000]);
        damaged =
          damaged.slice(0, at) +
          (random.chance(0.7) ? random.pick(junk) : '') +
          damaged.slice(at + removed);
      }
      try {
        const read = readCases(puzzle, format, damaged, {
          drafts: random.chance(0.5),
          judging: true,
        }).boards;
        expect(
          read.filter((board) => !schema.safeParse(board).success),
          damaged,
        ).toEqual([]);
      } catch (error) {
        if (!(error instanceof ReadError)) throw error;
        expect(error.problem.line).toBeLessThanOrEqual(damaged.split('\n').length);
        expect(translate(error.phrase, 'en')).toMatch(
          /^line [1-9]\d*, column [1-9]\d*: (?!.*undefined)/,
        );
      }
    }
  });
});

async function complaint(id, text, options) {
  const puzzle = await loadPuzzle(id);
  try {
    const { departure } = readCases(puzzle, formatOf(puzzle), text, options);
    return departure && `illegal at ${departure.line}: ${translate(departure.cause, 'en')}`;
  } catch (error) {
    return translate(error.phrase, 'en');
  }
}

it.each([
  [
    'prime-path',
    '2\n1033 8179\n',
    'line 1, column 1: the count says 2 cases, but the input holds 1',
  ],
  [
    'prime-path',
    '1\n1033 8179\n1033 1033\n',
    'line 3, column 1: the count says 1 case, but more data follows',
  ],
  [
    'prime-path',
    '100001\n',
    'line 1, column 1: the number of cases must be from 0 to 100000, but is 100001',
  ],
  [
    'pushing-boxes',
    '1 3\nSBT\n0 0\n1 3\nSBT\n',
    'line 4, column 1: data follows the terminator “0 0”',
  ],
  [
    'pushing-boxes',
    '1 4\nSB?T\n0 0\n',
    'line 2, column 3: expected one of . # B T S, but found “?”',
  ],
  [
    'pushing-boxes',
    '99999 99999\n',
    'line 1, column 1: the number of rows must be from 1 to 200, but is 99999',
  ],
  [
    'pushing-boxes',
    'My data\n1 3\nSBT\n',
    'line 1, column 1: expected the number of rows, but found “My”',
  ],
  [
    'pushing-boxes',
    '\ufffd\ufffd\n1 3\nSBT\n',
    'line 1, column 1: this is not UTF-8 or UTF-16 text; save the file as UTF-8',
  ],
  ['catch-that-cow', ' \n', 'line 1, column 1: there is no case in the input'],
  [
    'catch-that-cow',
    '5 17\n'.repeat(100_001),
    'line 100001, column 1: a file may hold at most 100,000 cases',
  ],
])('says where and why %s cannot be read (%#)', async (id, text, message) => {
  expect(await complaint(id, text)).toBe(message);
});

it.each([
  ['pushing-boxes', '1  3\r\nSBT\r\n0 0', undefined],
  ['catch-that-cow', '0 0\n', undefined],
  [
    'catch-that-cow',
    '0 0\r',
    'illegal at 1: the judge ends lines with LF or CRLF, never with CR alone',
  ],
  ['pushing-boxes', '1 3\nSBT\n', 'illegal at 3: the terminator “0 0” is missing'],
  ['pushing-boxes', '1 3\nsBT\n0 0\n', 'illegal at 2: “s” should be “S”'],
  [
    'pushing-boxes',
    '1\u00a03\nSBT\n0 0\n',
    'illegal at 1: the judge’s files hold plain ASCII only',
  ],
  ['pushing-boxes', 'Input\n1 3\nSBT\n0 0\n', 'illegal at 1: a heading is not part of the data'],
  ['catch-that-cow', '5 17\n5 17\n', 'illegal at 2: one of the judge’s files holds at most 1 case'],
])('tells whether the judge of %s could hold %j', async (id, text, message) => {
  expect(await complaint(id, text, { judging: true })).toBe(message);
});
