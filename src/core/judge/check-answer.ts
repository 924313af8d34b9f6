import type { Format, PathAnswer } from '../format';
import type { Phrase } from '../locales/phrase';
import type { Answer, Solved } from '../outcome';
import { compareCosts, costOf, type Cost, type Moves, type Puzzle } from '../puzzle';
import { replay } from '../replay';
import { quote } from '../text/reader';
import { answerLine } from '../text/write-cases';
import { ACCEPTED, say, wrongAnswer, type SolvedCase, type Verdict } from './verdict';

/** What programs print for "no solution" when they have another judge's word in mind. */
const REFUSALS = ['-1', 'no', 'impossible', 'unsolvable', 'nosolution'];
const LONGEST_PATH_SHOWN = 60;

const skeletonOf = (line: string): string => line.toLowerCase().replace(/[\s.!"]/g, '');

/** The only cost that is a pair counts pushes, then moves. */
const countsPushes = (cost: Cost): boolean => cost.length === 2;

/** Judges the one line that answers a case. */
export function checkAnswer<Board>(
  puzzle: Puzzle<Board>,
  format: Format<Board>,
  { board, answer }: SolvedCase<Board>,
  line: string,
): Verdict {
  const style = format.answer;
  const expected = answerLine(format, board, answer);
  if (line === expected) return ACCEPTED;
  if (line === '') return wrongAnswer(say('noAnswer'));

  const misspelt = wrongAnswer(say('shouldBe', { found: quote(line), wanted: quote(expected) }));
  if (REFUSALS.includes(skeletonOf(line))) {
    if (answer.kind === 'unsolvable') return misspelt;
    return wrongAnswer(explainFalseNo(puzzle, format, answer, line, expected));
  }
  if (style.kind === 'path') return checkPath(puzzle, style, board, answer, line);
  if (skeletonOf(line) === skeletonOf(expected)) return misspelt;

  const claimsSolution =
    style.kind === 'count' ? /^\+?\d+$/.test(line) : skeletonOf(line) === skeletonOf(style.yes);
  if (!claimsSolution) return misspelt;
  if (answer.kind === 'unsolvable') {
    const claim = say('falseYes', { found: quote(line) });
    return wrongAnswer(answer.reason ? say('because', { claim, reason: answer.reason }) : claim);
  }
  const [best] = answer.cost;
  if (Number(line) === best) return misspelt;
  if (Number(line) > best) return wrongAnswer(explainExcess(puzzle, [Number(line)], answer.cost));
  const least = leadingAmount(puzzle, best, answer.cost);
  return wrongAnswer(say('tooFew', { found: quote(line), least }));
}

function explainFalseNo<Board>(
  puzzle: Puzzle<Board>,
  format: Format<Board>,
  answer: Solved,
  line: string,
  expected: string,
): Phrase {
  const found = quote(line);
  if (format.answer.kind === 'verdict') return say('falseNo', { found });
  if (format.answer.kind === 'path' && expected !== '' && expected.length <= LONGEST_PATH_SHOWN) {
    return say('falseNoWithPath', { found, path: expected });
  }
  return say('falseNoWithCost', { found, cost: puzzle.describeCost(answer.cost) });
}

function leadingAmount<Board>(puzzle: Puzzle<Board>, count: number, like: Cost): Phrase {
  return countsPushes(like) ? say('pushes', { count }) : puzzle.describeCost([count]);
}

function explainExcess<Board>(puzzle: Puzzle<Board>, cost: Cost, best: Cost): Phrase {
  if (cost[0] === best[0]) return say('extraMoves', { count: cost[1] - best[1] });
  return say('tooMany', { found: leadingAmount(puzzle, cost[0], best), best: best[0] });
}

function checkPath<Board>(
  puzzle: Puzzle<Board>,
  style: PathAnswer<Board>,
  board: Board,
  answer: Answer,
  line: string,
): Verdict {
  const { rules } = puzzle;
  const moves = style.read(board, line);
  if (typeof moves === 'number') {
    return wrongAnswer(say('notAMove', { found: quote(line.slice(moves)), column: moves + 1 }));
  }
  const { state, legalMoves, illegal } = replay(rules, board, moves);
  if (illegal) return wrongAnswer(say('illegalMove', { number: legalMoves + 1, cause: illegal }));
  if (!rules.isGoal(board, state)) return wrongAnswer(say('stopsShort', { count: moves.length }));
  if (answer.kind === 'unsolvable') throw new Error(`${line} solves a case held to be unsolvable`);

  const cost = costOf(rules, moves);
  if (compareCosts(cost, answer.cost) > 0) {
    if (style.accepts !== 'any') return wrongAnswer(explainExcess(puzzle, cost, answer.cost));
    return { kind: 'accepted', explanation: say('longer', { count: cost[0] - answer.cost[0] }) };
  }
  if (style.accepts !== 'first') return ACCEPTED;
  const number = sharedMoves(moves, answer.moves ?? []) + 1;
  return wrongAnswer(say(puzzle.aim === 'feasible' ? 'notFirstTour' : 'notFirstPath', { number }));
}

/** How many moves two paths have in common before they part. */
export function sharedMoves(one: Moves, other: ArrayLike<number>): number {
  const parting = one.findIndex((move, index) => move !== other[index]);
  return parting < 0 ? one.length : parting;
}
