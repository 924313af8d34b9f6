import { describe, expect, it } from 'vitest';
import { Random } from '../design/random';
import { translate } from '../locales/translate';
import { PUZZLE_IDS } from '../puzzles/ids';
import { replay } from '../replay';
import { randomWalk, solveNow } from '../testing/contract';
import { Budget } from './budget';
import { methodNames, methodSolver } from './run-method';
import { readSetting, writeSetting } from './setting';
import { allSettings, partsOf, run, smallBoards } from './testing/running';

const STEPS = 6000;
const SCALES = { 'catch-that-cow': 0.003, minefield: 0.04, 'knights-journey': 0.8 };

describe.each(PUZZLE_IDS)('the methods of %s', (id) => {
  it('agree with the tuned solver under every switch', async () => {
    const parts = await partsOf(id);
    const { rules, formats } = parts.puzzle;
    const hasOneAnswer = formats.some(({ answer }) => answer.accepts === 'first');
    const random = new Random(6);
    const cases = smallBoards(parts, 16, SCALES[id] ?? 0.35).map((board, index) => {
      // From the start, from a little way in, or from near the goal, where weak methods get through.
      const { moves = new Int32Array() } = solveNow(parts, board);
      const from =
        index % 3 === 2
          ? replay(rules, board, moves.slice(0, -6)).state
          : randomWalk(rules, board, random, 3 * (index % 3));
      return { board, from, answer: solveNow(parts, board, from) };
    });

    for (const setting of allSettings(parts.methods)) {
      let settled = 0;
      for (const { board, from, answer } of cases) {
        const label = JSON.stringify({ setting, board, from });
        if (parts.methods.disprove?.(board, from)) expect(answer.kind, label).toBe('unsolvable');
        const { outcome } = run(parts, board, setting, { from, steps: STEPS });
        if (outcome.kind === 'limit') continue;
        settled++;
        expect(outcome.cost, label).toEqual(answer.cost);
        if (outcome.kind !== 'solved') continue;
        const played = replay(rules, board, outcome.moves, from);
        expect(played.illegal, label).toBeUndefined();
        expect(rules.isGoal(board, played.state), label).toBe(true);
        if (hasOneAnswer) expect([...outcome.moves], label).toEqual([...answer.moves]);
      }
      expect(settled, JSON.stringify(setting)).toBeGreaterThanOrEqual(4);
    }
  });

  it('have a name and a lesson for every option, and specs that read back', async () => {
    const { methods } = await partsOf(id);
    for (const setting of allSettings(methods)) {
      expect(readSetting(methods.all, writeSetting(methods.all, setting))).toEqual(setting);
      for (const code of [setting.method, ...setting.switches, setting.heuristic].filter(Boolean)) {
        expect(translate({ topic: 'search/methods', code }, 'en')).not.toBe('');
        expect(translate({ topic: 'search/lessons', code }, 'zh-CN')).toMatch(/\p{Script=Han}/u);
      }
    }
  });
});

describe('particular methods', () => {
  it('prints the one path that AcWing accepts, in open mazes full of ties', async () => {
    const parts = await partsOf('pushing-boxes');
    const random = new Random(7);
    for (let round = 0; round < 60; round++) {
      const cells = random.shuffled('SBT##' + '.'.repeat(20)).join('');
      const maze = { rows: cells.match(/.{5}/g) };
      const expected = [...(solveNow(parts, maze).moves ?? [])];
      for (const spec of ['nested', 'uniform-cost']) {
        expect([...(run(parts, maze, spec).outcome.moves ?? [])], cells).toEqual(expected);
      }
    }
  });

  it('expands all 181,440 positions of an unsolvable eight puzzle', async () => {
    const { outcome, counts } = run(await partsOf('eight'), { tiles: '21345678.' }, 'bfs');
    expect(outcome.kind).toBe('unsolvable');
    expect(counts).toMatchObject({ expanded: 181_440, generated: 483_840 });
  });

  it('expands fewer states the better the estimate', async () => {
    const parts = await partsOf('eight');
    const [misplaced, manhattan, conflict] = ['misplaced', 'manhattan', 'linear-conflict'].map(
      (heuristic) => run(parts, { tiles: '23415.768' }, `a-star:${heuristic}`).counts.expanded,
    );
    expect(manhattan).toBeLessThan(misplaced);
    expect(conflict).toBeLessThan(manhattan);
  });

  it.each([
    ['knights-journey', { rows: 4, columns: 4 }, 'dfs', 'dead-ends'],
    ['catch-that-cow', { farmer: 40, cow: 30 }, 'bfs', 'overshoot'],
    ['minefield', { rows: ['A+-+', '+-+-', '-+-+', '+-B-'] }, 'backtracking', 'cut-longer'],
    ['card-swap', { tiles: 'AB.***' }, 'iterative-deepening', 'skip-undo'],
    ['dearboys-puzzle', { rows: ['AABB', 'CCD*'] }, 'dfs', 'odd-counts'],
    ['dearboys-puzzle', { rows: ['ABCC', 'BADD'] }, 'dfs', 'crossed-pairs'],
    ['dearboys-puzzle', { rows: ['ABABCCDDEE'] }, 'dfs', 'remember'],
  ])('saves work in %s on %j by %s with %s', async (id, board, method, name) => {
    const parts = await partsOf(id);
    const [on, off] = [name, `no-${name}`].map(
      (option) => run(parts, board, `${method}:${option}`, { steps: 50_000 }).counts.expanded,
    );
    expect(on).toBeLessThan(off);
  });

  it.each(['bfs', 'two-way-bfs', 'a-star'])('stops %s at the memory limit', async (spec) => {
    const board = { tiles: 'FEDCBA987654312.' };
    const { outcome } = run(await partsOf('eight'), board, spec, { bytes: 200_000 });
    expect(outcome).toMatchObject({ kind: 'limit', limit: 'memory' });
  });
});

describe('a method as a solver', () => {
  const context = () => ({ budget: new Budget(), wantsMoves: true, tables: [] });

  it('tries parity first, and sums its counts over the cases', async () => {
    const { solver, stats } = await methodSolver('eight', 'ida-star:linear-conflict');
    expect(solver.solve({ tiles: '21345678.' }, '21345678.', context()).reason).toBeDefined();
    expect(stats().expanded).toBe(0);
    solver.solve({ tiles: '23415.768' }, '23415.768', context());
    const once = stats();
    solver.solve({ tiles: '23415.768' }, '23415.768', context());
    expect(stats()).toMatchObject({ expanded: 2 * once.expanded, peakFrontier: 19 });
  });

  it.each([
    ['dijkstra', 'choose from bfs, two-way-bfs, a-star, ida-star'],
    ['ida-star:fast', 'choose from skip-undo, no-skip-undo, manhattan, misplaced, linear-conflict'],
    ['bfs:manhattan', 'takes no options'],
  ])('refuses %s and lists the choices', async (spec, words) => {
    const refusal = await methodSolver('eight', spec).catch((error) => error);
    expect(translate(refusal.phrase, 'en')).toContain(words);
  });

  it('lists the names', async () => {
    expect(await methodNames('frog-cups')).toEqual(['bfs', 'two-way-bfs']);
  });
});
