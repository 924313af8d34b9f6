import { judgeObjection, type Format } from '../format';
import type { Generator } from '../generator';
import type { Outcome } from '../outcome';
import { compareCosts, type Cost, type Puzzle } from '../puzzle';
import { Budget, LimitReached, withinBudget } from '../search/budget';
import type { Solver } from '../solver';
import type { Random } from './random';

export interface HarderParts<Board> {
  readonly puzzle: Puzzle<Board>;
  readonly solver: Solver<Board>;
  readonly generator: Generator<Board>;
  readonly format: Format<Board>;
}

export interface HarderOptions<Board> {
  /** Asked between tries and during long ones. The search runs until it says yes. */
  shouldStop(): boolean;
  /** The solver's tables for the board; a tweak keeps the size, and so the tables. */
  readonly tables: readonly Uint8Array[];
  /** Each board is solvable, and costs more than the given one and than all reported before. */
  onBetter(board: Board, cost: Cost): void;
}

const MILLISECONDS_A_TRY = 500;
/** A try is kept if it is no cheaper than the board was this many solvable tries ago. */
const MEMORY = 20;
/** After this many tries without a gain, the search goes back to its best board and loosens up. */
const PATIENCE = 5000;
/** An unsolvable start gets one more tweak a try after every so many, to be mended with few. */
const TRIES_A_TWEAK_COUNT = 200;
const MOST_TWEAKS = 12;

class TryBudget extends Budget {
  constructor(
    milliseconds: number,
    private readonly shouldStop: () => boolean,
  ) {
    super({ milliseconds });
  }

  override poll(): void {
    if (this.shouldStop()) throw new LimitReached({ kind: 'limit', limit: 'cancelled' });
    super.poll();
  }
}

interface Rated<Board> {
  readonly board: Board;
  readonly cost: Cost;
}

/**
 * Searches for small edits that make the best answer longer, by late acceptance hill climbing
 * (Burke and Bykov): it only compares costs, so it needs no temperature to suit each puzzle.
 */
export function makeHarder<Board>(
  { puzzle, solver, generator, format }: HarderParts<Board>,
  original: Board,
  random: Random,
  options: HarderOptions<Board>,
): void {
  if (!generator.tweak || puzzle.lacks(original).length > 0) return;
  const tweak = generator.tweak.bind(generator);
  const shouldStop = (): boolean => options.shouldStop();
  const keepsToJudge = !judgeObjection(format, original);

  function solve(board: Board, milliseconds: number): Outcome {
    const budget = new TryBudget(milliseconds, shouldStop);
    const context = { budget, wantsMoves: false, tables: options.tables };
    return withinBudget(() => solver.solve(board, puzzle.rules.start(board), context));
  }

  /** Undefined for a board that is no case, has no solution or takes too long to settle. */
  function rate(board: Board): Rated<Board> | undefined {
    if (puzzle.lacks(board).length > 0) return undefined;
    if (keepsToJudge && judgeObjection(format, board)) return undefined;
    const outcome = solve(board, MILLISECONDS_A_TRY);
    return outcome.kind === 'solved' ? { board, cost: outcome.cost } : undefined;
  }

  function tweaked(board: Board, count: number): Board {
    return count === 0 ? board : tweaked(tweak(board, random), count - 1);
  }

  function mend(): Rated<Board> | undefined {
    for (let tries = 0; !shouldStop(); tries++) {
      const count = 1 + (Math.floor(tries / TRIES_A_TWEAK_COUNT) % MOST_TWEAKS);
      const mended = rate(tweaked(original, count));
      if (!mended) continue;
      options.onBetter(mended.board, mended.cost);
      return mended;
    }
    return undefined;
  }

  const outcome = solve(original, Infinity);
  if (outcome.kind === 'limit') return;
  const first = outcome.kind === 'solved' ? { board: original, cost: outcome.cost } : mend();
  if (!first) return;
  let [best, current] = [first, first];
  const earlier = new Array<Cost>(MEMORY).fill(first.cost);

  for (let turn = 0, fruitless = 0; !shouldStop(); fruitless++) {
    if (fruitless === PATIENCE) {
      [current, fruitless] = [best, 0];
      earlier.fill(best.cost.map((item) => Math.floor(item * 0.9)));
    }
    const board = tweaked(current.board, random.chance(0.2) ? 2 : 1);
    const next = board === current.board ? undefined : rate(board);
    if (!next) continue;

    const gain = compareCosts(next.cost, current.cost);
    if (gain > 0) fruitless = 0;
    if (gain >= 0 || compareCosts(next.cost, earlier[turn]) >= 0) current = next;
    earlier[turn] = current.cost;
    turn = (turn + 1) % MEMORY;
    if (compareCosts(current.cost, best.cost) > 0) {
      best = current;
      options.onBetter(best.board, best.cost);
    }
  }
}
