import type { Random } from '../../design/random';
import { PROFILES, type Generator, type Profile } from '../../generator';
import { cuts, paint } from '../../grid/edits';
import { areaOf, makeGrid, symbolAt, type Grid } from '../../grid/grid';
import { Budget } from '../../search/budget';
import { cardsByLetter, cellsOfMove, EMPTY, JUDGE_LETTERS, JUDGE_SIDE, rules } from './rules';
import { solver } from './solve';

/** On larger boards nearly every order of play succeeds. */
const MISLEADING_SIDE = 6;

type Maker = (random: Random, scale: number) => Grid;

const isClearable = (board: Grid): boolean =>
  solver.solve(board, board, { budget: new Budget(), wantsMoves: false, tables: [] }).kind ===
  'solved';

const without = (board: Grid, cells: readonly number[]): Grid =>
  cells.reduce((grid, cell) => paint(grid, cell, EMPTY), board);

/** Takes one card from each letter with an odd count, which any program sees to be hopeless. */
function evened(board: Grid, choose: (cells: number[]) => number): Grid {
  const odd = [...cardsByLetter(board).values()].filter((cells) => cells.length % 2 === 1);
  return without(board, odd.map(choose));
}

function scatter(
  random: Random,
  height: number,
  width: number,
  letters: ArrayLike<string>,
  density: number,
): Grid {
  const board = makeGrid(height, width, () =>
    random.chance(density) ? random.pick(letters) : EMPTY,
  );
  return evened(board, (cells) => random.pick(cells));
}

const someLetters = (random: Random, least: number): string[] =>
  random.shuffled(JUDGE_LETTERS).slice(0, random.integer(least, JUDGE_LETTERS.length));

const ordinary: Maker = (random, scale) => {
  const side = (): number => random.size(2, JUDGE_SIDE, scale);
  return scatter(random, side(), side(), someLetters(random, 2), 0.2 + 0.8 * random.fraction());
};

/** Single rows and columns, and boards that are empty, full or of one letter. */
const extreme: Maker = (random, scale) => {
  const side = (): number => random.pick([1, 2, 1 + Math.round((JUDGE_SIDE - 1) * scale)]);
  return scatter(random, side(), side(), someLetters(random, 1), random.pick([0, 0.5, 1, 1]));
};

const oddOneOut: Maker = (random, scale) => {
  const board = ordinary(random, scale);
  const cell = random.integer(0, areaOf(board) - 1);
  return paint(board, cell, symbolAt(board, cell) === EMPTY ? random.pick(JUDGE_LETTERS) : EMPTY);
};

/** A small deadlock in a sea of one letter, on which plain backtracking takes exponential time. */
const island: Maker = (random, scale) => {
  const [sea, ...letters] = random.shuffled(JUDGE_LETTERS);
  const [height, width] = [random.size(4, JUDGE_SIDE, scale), random.size(4, JUDGE_SIDE, scale)];
  const pairs = [...letters, ...random.shuffled(letters).slice(0, random.integer(0, 1))];
  for (;;) {
    const patchWidth = random.integer(2, 4);
    const cards = random.shuffled([...pairs, ...pairs, ...sea.repeat(random.integer(0, 1))]);
    if (cards.length > patchWidth * height) continue;
    const top = random.integer(0, height - Math.ceil(cards.length / patchWidth));
    const left = random.integer(0, width - patchWidth);
    const flooded = makeGrid(height, width, (row, column) => {
      const isInPatch = row >= top && column >= left && column < left + patchWidth;
      return (isInPatch && cards.at((row - top) * patchWidth + column - left)) || sea;
    });
    const board = evened(flooded, (cells) => random.pick(cells));
    if (!isClearable(board)) return board;
  }
};

/** An island with a spare pair that may undo the deadlock, unless the two are paired off. */
const decoy: Maker = (random, scale) => {
  const board = island(random, scale);
  const suits = [...cardsByLetter(board)].sort(([, a], [, b]) => b.length - a.length);
  const [letter] = random.pick(suits.slice(1));
  const [a, b] = random.shuffled(suits[0][1]);
  return paint(paint(board, a, letter), b, letter);
};

/** A crowded board that can be cleared, but not by always taking the first pair in sight. */
const misleading: Maker = (random, scale) => {
  for (;;) {
    const side = (): number => random.size(4, MISLEADING_SIDE, scale);
    const board = scatter(random, side(), side(), JUDGE_LETTERS, 0.9);
    let left = board;
    for (let move; (move = rules.moves(board, left).at(0)) !== undefined;) {
      left = without(left, cellsOfMove(move));
    }
    if (!rules.isGoal(board, left) && isClearable(board)) return board;
  }
};

const MAKERS: Record<Profile, Maker[]> = {
  // Nearly every large board with even counts can be cleared, so some get an odd one.
  random: [ordinary, ordinary, ordinary, oddOneOut],
  edge: [extreme],
  unsolvable: [oddOneOut, island],
  hard: [island, decoy, misleading],
};

export const generator: Generator<Grid> = {
  profiles: () => PROFILES,

  generate: (profile, { random, scale }) => random.pick(MAKERS[profile])(random, scale),

  *simplify(board) {
    for (const cut of cuts(board)) {
      yield cut;
      if (evened(cut, (cells) => cells[0]) === cut) continue;
      yield evened(cut, (cells) => cells[0]);
      yield evened(cut, (cells) => cells[cells.length - 1]);
    }
    const suits = [...cardsByLetter(board).values()];
    for (const cells of suits) yield without(board, cells);
    for (const cells of suits) {
      for (let next = 1; next < cells.length; next++) {
        yield without(board, [cells[next - 1], cells[next]]);
      }
    }
  },

  /** Lays a pair on two empty cells, or swaps two cells: either keeps the counts even. */
  tweak(board, random) {
    const [a, b] = [0, 1].map(() => random.integer(0, areaOf(board) - 1));
    const [first, second] = [symbolAt(board, a), symbolAt(board, b)];
    if (a === b || first !== EMPTY || second !== EMPTY) {
      return paint(paint(board, a, second), b, first);
    }
    const letter = random.pick(JUDGE_LETTERS);
    return paint(paint(board, a, letter), b, letter);
  },
};
