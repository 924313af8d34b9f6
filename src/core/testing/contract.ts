import { describe, expect, it } from 'vitest';
import { generateCase } from '../design/generate';
import { Random } from '../design/random';
import { translate } from '../locales/translate';
import { costOf, isIllegal } from '../puzzle';
import { replay } from '../replay';
import { Budget } from '../search/budget';
import { readCases } from '../text/read-cases';
import { answerLine, splitForJudge, writeCases } from '../text/write-cases';

const builtTables = new Map();

function tableFor(spec) {
  if (!builtTables.has(spec.name)) {
    const table = new Uint8Array(spec.bytes);
    spec.build(table, new Budget());
    builtTables.set(spec.name, table);
  }
  return builtTables.get(spec.name);
}

/** Runs a tuned solver in this thread, with no limit on time. */
export function solveNow(
  { puzzle, solver },
  board,
  from = puzzle.rules.start(board),
  wantsMoves = true,
) {
  const tables = (solver.tables?.(board, 'default') ?? []).map(tableFor);
  return solver.solve(board, from, { budget: new Budget(), wantsMoves, tables });
}

/** What the judge expects for a text, one line a case. */
export function answersTo(parts, text, formatName = parts.puzzle.formats[0].name) {
  const format = parts.puzzle.formats.find(({ name }) => name === formatName);
  const { boards } = readCases(parts.puzzle, format, text);
  return boards.map((board) => answerLine(format, board, solveNow(parts, board)));
}

export function randomWalk(rules, board, random, length) {
  let state = rules.start(board);
  for (let step = 0; step < length; step++) {
    const moves = rules.moves(board, state);
    if (moves.length === 0) break;
    state = rules.apply(board, state, random.pick(moves)).state;
  }
  return state;
}

/**
 * The properties that every puzzle must have. `exhaustive(board, state)` is a search written apart
 * from the solver; it returns the best cost, or undefined where there is no solution.
 * `smallBoard(random)` makes boards that it can settle quickly.
 */
export function describeContract(parts, { exhaustive, smallBoard, rounds = 150 }) {
  const { puzzle, generator, schema } = parts;
  const { rules } = puzzle;

  function expectRight(board, from) {
    const label = JSON.stringify({ board, from });
    const answer = solveNow(parts, board, from);
    expect(answer.cost, label).toEqual(exhaustive(board, from));
    expect(solveNow(parts, board, from, false).cost, label).toEqual(answer.cost);
    if (answer.kind !== 'solved') return;
    const played = replay(rules, board, answer.moves, from);
    expect(played.illegal, label).toBeUndefined();
    expect(rules.isGoal(board, played.state), label).toBe(true);
    expect(costOf(rules, answer.moves), label).toEqual(answer.cost);
  }

  describe(`${puzzle.id} meets the contract`, () => {
    it('agrees with exhaustive search from the start and from reachable states', () => {
      const random = new Random(1);
      for (let round = 0; round < rounds; round++) {
        const board = smallBoard(random);
        expectRight(board, rules.start(board));
        expectRight(board, randomWalk(rules, board, random, random.integer(1, 12)));
      }
    });

    it('lists only legal moves, and explains a move that does not exist', () => {
      const random = new Random(2);
      for (let round = 0; round < 30; round++) {
        const board = smallBoard(random);
        const state = randomWalk(rules, board, random, random.integer(0, 5));
        for (const move of rules.moves(board, state)) {
          expect(isIllegal(rules.apply(board, state, move))).toBe(false);
          expect(rules.notate(board, state, move)).not.toBe('');
        }
        expect(translate(rules.apply(board, state, 2 ** 31 - 1).illegal, 'en')).not.toBe('');
      }
    });

    it.each(puzzle.formats)('generates, writes and reads back cases for $name', (format) => {
      const random = new Random(3);
      for (const profile of generator.profiles(format)) {
        const boards = [0, 0.1, 0.3, 0.6, 1].map((scale) =>
          generateCase(puzzle, generator, profile, { random, scale, format }),
        );
        expect(readCases(puzzle, format, writeCases(format, boards)).boards).toEqual(boards);
        for (const file of splitForJudge(format, boards)) {
          const reading = readCases(puzzle, format, writeCases(format, file), { judging: true });
          expect(reading.departure).toBeUndefined();
        }
        for (const board of boards) {
          expect(schema.safeParse(JSON.parse(JSON.stringify(board))).data).toEqual(board);
          if (profile === 'unsolvable') expect(solveNow(parts, board).kind).toBe('unsolvable');
        }
      }
    });

    it('simplifies to an end, and edits only into boards that its schema accepts', () => {
      const random = new Random(4);
      let board = smallBoard(random);
      const edited = (puzzle.transforms ?? []).map((how) => puzzle.transform(board, how));
      if (generator.tweak) edited.push(generator.tweak(board, random));
      for (let step = 0; board; step++) {
        expect(step).toBeLessThan(5000);
        const simpler = [...generator.simplify(board)];
        edited.push(...simpler.slice(0, 20));
        board = simpler.find((candidate) => puzzle.lacks(candidate).length === 0);
      }
      expect(edited.filter((it) => !schema.safeParse(it).success)).toEqual([]);
    });

    it('has complete examples, named in both languages', () => {
      expect(puzzle.lacks(puzzle.starter)).toEqual([]);
      expect(puzzle.examples().length).toBeGreaterThanOrEqual(3);
      for (const { name, note, board } of puzzle.examples()) {
        expect(puzzle.lacks(board)).toEqual([]);
        expect(schema.safeParse(board).success).toBe(true);
        expect(translate(name, 'en')).not.toBe('');
        expect(translate(note, 'zh-CN')).toMatch(/\p{Script=Han}/u);
      }
    });
  });
}
