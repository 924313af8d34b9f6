import { PROFILES, type Generator, type Profile } from '../../generator';
import { Budget } from '../../search/budget';
import { JUDGE_SQUARES, squareCount, type Chessboard } from './rules';
import { solver } from './solve';

/** Every board with at most so many squares, the smallest first. */
function boardsUpTo(squares: number): Chessboard[] {
  const boards: Chessboard[] = [];
  for (let rows = 1; rows <= Math.min(squares, JUDGE_SQUARES); rows++) {
    const mostColumns = Math.min(squares / rows, JUDGE_SQUARES);
    for (let columns = 1; columns <= mostColumns; columns++) boards.push({ rows, columns });
  }
  return boards.sort((a, b) => squareCount(a) - squareCount(b));
}

const shortSide = ({ rows, columns }: Chessboard): number => Math.min(rows, columns);

const hasTour = (board: Chessboard): boolean =>
  solver.solve(board, [], { budget: new Budget(), wantsMoves: false, tables: [] }).kind ===
  'solved';

const BELONGS: Record<Profile, (board: Chessboard) => boolean> = {
  random: () => true,
  edge: (board) => shortSide(board) <= 2 || squareCount(board) >= JUDGE_SQUARES - 2,
  unsolvable: (board) => !hasTour(board),
  hard: (board) => squareCount(board) > 1 && hasTour(board),
};

const boardsByProfile: Partial<Record<Profile, Chessboard[]>> = {};

export const generator: Generator<Chessboard> = {
  profiles: () => PROFILES,

  generate(profile, { random, scale }) {
    const boards = (boardsByProfile[profile] ??= boardsUpTo(JUDGE_SQUARES).filter(
      BELONGS[profile],
    ));
    return boards[random.integer(0, Math.round((boards.length - 1) * scale))];
  },

  /** A fault seldom shows on neighbouring sizes, so all smaller boards are offered. */
  simplify: (board) => boardsUpTo(squareCount(board) - 1),
};
