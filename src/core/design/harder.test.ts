import { describe, expect, it } from 'vitest';
import { compareCosts } from '../puzzle';
import { loadAllPuzzles, loadPuzzle } from '../puzzles/catalog';
import { loadGenerator, loadSolver } from '../puzzles/parts';
import { solveNow } from '../testing/contract';
import { generateCase, isJudgeCase } from './generate';
import { makeHarder } from './harder';
import { Random } from './random';

async function partsOf(puzzle) {
  const [solver, generator] = await Promise.all([loadSolver(puzzle.id), loadGenerator(puzzle.id)]);
  return { puzzle, solver, generator, format: puzzle.formats[0] };
}

function harder(parts, board, tries) {
  const found = [];
  let asked = 0;
  makeHarder(parts, board, new Random(1), {
    shouldStop: () => ++asked > tries,
    tables: [],
    onBetter: (better, cost) => found.push({ board: better, cost }),
  });
  return found;
}

const cheapest = (await loadAllPuzzles()).filter(({ aim }) => aim === 'cheapest');
const tweakable = (await Promise.all(cheapest.map(partsOf))).filter((it) => it.generator.tweak);
const boxes = await partsOf(await loadPuzzle('pushing-boxes'));

describe('Make it harder', () => {
  it.each(tweakable)('reports ever dearer judge cases of $puzzle.id', (parts) => {
    const { puzzle, generator, format } = parts;
    const random = new Random(2);
    const [easiest] = Array.from({ length: 10 }, () => {
      const board = generateCase(puzzle, generator, 'random', { random, scale: 0.3, format });
      return { board, cost: solveNow(parts, board).cost };
    })
      .filter(({ cost }) => cost)
      .sort((a, b) => compareCosts(a.cost, b.cost));

    const found = harder(parts, easiest.board, 500);
    expect(found).not.toEqual([]);
    found.reduce((before, { board, cost }) => {
      expect(isJudgeCase(puzzle, format, board)).toBe(true);
      expect(solveNow(parts, board).cost).toEqual(cost);
      expect(compareCosts(cost, before)).toBeGreaterThan(0);
      return cost;
    }, easiest.cost);
  });

  it('doubles the pushes of an open maze', () => {
    const [pushes] = solveNow(boxes, boxes.puzzle.starter).cost;
    expect(harder(boxes, boxes.puzzle.starter, 5000).at(-1).cost[0]).toBeGreaterThan(2 * pushes);
  });

  it('first makes an impossible maze solvable', () => {
    expect(harder(boxes, { rows: ['SB#T'] }, 100)[0].cost[0]).toBeGreaterThan(0);
  });

  it('reports nothing for a draft, or once told to stop', () => {
    expect(harder(boxes, { rows: ['SB..'] }, 100)).toEqual([]);
    expect(harder(boxes, boxes.puzzle.starter, 0)).toEqual([]);
  });
});
