import { describe, expect, it } from 'vitest';
import { Random } from '../../design/random';
import { translate } from '../../locales/translate';
import { PUZZLE_IDS } from '../../puzzles/ids';
import { replay } from '../../replay';
import { Kind } from '../search';
import { allSettings, partsOf, run, runTraced } from '../testing/running';
import { horizonAt, layOut } from './layout';
import { momentAt } from './moment';
import { lineOf, narrate } from './narration';
import { VISITED, WAITING } from './survey';

const FIELD = { rows: ['A+-+', '+-+-', '-+-+', '+-B-'] };

describe.each(PUZZLE_IDS)('a trace of %s', (id) => {
  it('changes no count, tells every step, and shows a step alike however it is reached', async () => {
    const parts = await partsOf(id);
    const { puzzle, methods } = parts;
    const [{ board }] = puzzle.examples();
    const random = new Random(8);
    for (const setting of allSettings(methods)) {
      const { trace, paths, ...traced } = runTraced(parts, board, setting, { steps: 6000 });
      expect(traced).toEqual(run(parts, board, setting, { steps: 6000 }));
      const last = trace.log.length - 1;
      const { expanded, generated } = traced.counts;
      expect(trace.log.tallyAt(last)).toEqual({ expanded, generated });

      const steps = [0, 1, last, ...Array.from({ length: 12 }, () => random.integer(0, last))];
      const seen = steps.map((step) => momentAt(trace, paths, step));
      for (const moment of seen.reverse()) {
        expect(momentAt(trace, paths, moment.step)).toEqual(moment);
        const { board: playedOn, moves, state } = moment.path;
        expect(replay(puzzle.rules, playedOn, moves).state).toEqual(state);
        if (moment.kind === Kind.goal) expect(puzzle.rules.isGoal(board, state)).toBe(true);
        for (const language of ['en', 'zh-CN']) {
          expect(translate(narrate(puzzle, trace, moment), language)).not.toMatch(
            /undefined|NaN|“”/,
          );
          const code = translate({ topic: 'search/pseudocode', code: setting.method }, language);
          expect(code.split('\n')[lineOf(setting.method, moment.kind)]).toBeDefined();
        }
      }
    }
  });
});

describe('a trace', () => {
  it.each(['bfs', 'a-star'])('has at the head of the queue what %s expands next', async (spec) => {
    const { trace, paths } = runTraced(await partsOf('minefield'), FIELD, spec);
    for (let step = 1; step < trace.log.length; step++) {
      const { kind, node } = momentAt(trace, paths, step);
      if (kind === Kind.expand) expect(momentAt(trace, paths, step - 1).head[0]).toBe(node);
    }
  });

  it('marks visited and waiting cells, and counts them by depth', async () => {
    const { trace, paths } = runTraced(await partsOf('minefield'), FIELD, 'bfs');
    const { places, depths, frontierSize } = momentAt(trace, paths, 3);
    expect([places[0], places[1], places[4], places[5]]).toEqual([VISITED, WAITING, WAITING, 0]);
    expect([depths.visited[0], depths.waiting[1], frontierSize]).toEqual([1, 2, 2]);
  });

  it('shows the path as the stack of a depth-first search', async () => {
    const { trace, paths } = runTraced(await partsOf('minefield'), FIELD, 'backtracking');
    for (let step = 0; step < trace.log.length; step++) {
      const { kind, node, head, frontierSize, depth } = momentAt(trace, paths, step);
      if (kind === Kind.descend) expect([head[0], frontierSize]).toEqual([node, depth + 1]);
    }
  });

  it('keeps exact counts past its cap', async () => {
    const parts = await partsOf('minefield');
    const whole = runTraced(parts, FIELD, 'backtracking:no-cut-longer').trace;
    const { trace } = runTraced(parts, FIELD, 'backtracking:no-cut-longer', { mostEvents: 300 });
    expect(trace.log.length).toBe(300);
    expect([trace.steps, trace.counts]).toEqual([whole.log.length, whole.counts]);
  });

  it('lays a backward tree out below the forward one', async () => {
    const cups = { start: 'WW*BB', goal: 'BB*WW' };
    const { trace } = runTraced(await partsOf('frog-cups'), cups, 'two-way-bfs');
    const { first, end } = horizonAt(trace, trace.log.length - 1);
    const { x, row, rows } = layOut(trace, first, end);
    expect([x[0], row[0], x[1], row[1]]).toEqual([0.5, 0, 0.5, rows - 1]);
    expect(new Set([...x].map((it, node) => `${it} ${row[node]}`)).size).toBe(trace.tree.size);
  });
});
