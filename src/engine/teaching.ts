import type { Outcome } from '@core/outcome';
import type { Rules } from '@core/puzzle';
import { loadPuzzle } from '@core/puzzles/catalog';
import type { PuzzleId } from '@core/puzzles/ids';
import { withinBudget } from '@core/search/budget';
import { loadMethods } from '@core/search/load-methods';
import type { Methods, Setting } from '@core/search/method';
import { runMethod } from '@core/search/run-method';
import { Search, type Observer } from '@core/search/search';
import type { JobContext } from './pool/job';

export interface OneCase {
  readonly puzzle: PuzzleId;
  readonly board: unknown;
}

/** Steps rather than time, so that a search stops at the same point whether traced or not. */
const LIMITS = { steps: 25_000_000, bytes: 2 ** 28 };

/** A puzzle's methods inside a job, on one case. */
export class Teaching {
  private constructor(
    readonly methods: Methods,
    private readonly rules: Rules,
    private readonly board: unknown,
    private readonly context: JobContext,
  ) {}

  static async of({ puzzle, board }: OneCase, context: JobContext): Promise<Teaching> {
    const [{ rules }, methods] = await Promise.all([loadPuzzle(puzzle), loadMethods(puzzle)]);
    return new Teaching(methods, rules, board, context);
  }

  newSearch(observer?: Observer<unknown>): Search<unknown> {
    return new Search(this.context.budget(LIMITS), observer);
  }

  run(setting: Setting, search: Search<unknown>): Outcome {
    const { rules, methods, board } = this;
    const from = rules.start(board);
    return withinBudget(() => runMethod(rules, methods, { board, from, setting, search }));
  }
}
