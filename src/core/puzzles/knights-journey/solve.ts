import type { Phrase } from '../../locales/phrase';
import { solved, unsolvable, type Answer } from '../../outcome';
import type { Moves } from '../../puzzle';
import type { Budget } from '../../search/budget';
import type { Solver } from '../../solver';
import { Completion } from './completion';
import { TourGraph } from './graph';
import { OPEN, PartialTour } from './partial-tour';
import {
  leapsFrom,
  LONGEST_SIDE,
  nameOf,
  rules,
  say,
  squareCount,
  type Chessboard,
  type Journey,
} from './rules';

/**
 * The first tour that begins with `journey`, which is not empty. It always holds some tour, the
 * witness, and at each square asks only whether a smaller move than the witness's leads to one too.
 */
function firstTour(
  board: Chessboard,
  journey: Journey,
  budget: Budget,
  offer: (squares: number[]) => void,
): number[] | undefined {
  const graph = new TourGraph(board, journey[0]);
  const tour = new PartialTour(graph);
  const completion = new Completion(tour, budget);
  const isPlayed = [graph.finish, ...journey].every(
    (square, index, nodes) => index === 0 || tour.take(graph.edgeBetween(nodes[index - 1], square)),
  );
  if (!isPlayed || !completion.find()) return undefined;

  function readWitness(): number[] {
    const squares = completion.cover.cycleFrom(graph.start, graph.finish).slice(0, -1);
    offer(squares);
    return squares;
  }

  let witness = readWitness();
  const saved = tour.memory.slice();
  for (let next = journey.length; next < witness.length; next++) {
    const knight = witness[next - 1];
    for (let arc = graph.firstArc[knight]; graph.arcTarget[arc] < witness[next]; arc++) {
      const edge = graph.arcEdge[arc];
      if (tour.status[edge] !== OPEN) continue;
      saved.set(tour.memory);
      if (tour.take(edge) && completion.find()) {
        witness = readWitness();
      } else {
        tour.restore(saved);
        tour.drop(edge);
        tour.propagate();
      }
    }
    tour.take(graph.edgeBetween(knight, witness[next]));
    tour.propagate();
  }
  return witness;
}

/** Why the knight cannot even reach every square that is left, if it cannot. */
function cutOff(board: Chessboard, journey: Journey): Phrase | undefined {
  const knight = journey[journey.length - 1];
  const isSeen = new Uint8Array(squareCount(board));
  for (const square of journey) isSeen[square] = 1;
  const reached = [knight];
  for (const square of reached) {
    for (const next of leapsFrom(board, square)) {
      if (!isSeen[next]) reached.push(next);
      isSeen[next] = 1;
    }
  }
  const missed = isSeen.indexOf(0);
  if (missed < 0) return undefined;
  return say('cutOff', { from: nameOf(board, knight), to: nameOf(board, missed) });
}

function complete(board: Chessboard, journey: Journey, budget: Budget): Answer {
  const beginnings =
    journey.length > 0 ? [journey] : rules.moves(board, []).map((start) => [start]);
  const reason = cutOff(board, beginnings[0]);
  if (reason) return unsolvable(reason);
  const movesOf = (squares: Journey): Moves => new Int32Array(squares.slice(journey.length));
  for (const beginning of beginnings) {
    const squares = rules.isGoal(board, beginning)
      ? beginning
      : firstTour(board, beginning, budget, (witness) => (budget.fallback = movesOf(witness)));
    if (squares) return solved(movesOf(squares));
  }
  return unsolvable();
}

/** There are few sizes, so a long file of cases repeats them. */
const answerBySize = new Map<number, Answer>();

export const solver: Solver<Chessboard, Journey> = {
  solve(board, journey, { budget }) {
    if (journey.length > 0) return complete(board, journey, budget);
    const size = board.rows * LONGEST_SIDE + board.columns;
    const answer = answerBySize.get(size) ?? complete(board, journey, budget);
    answerBySize.set(size, answer);
    // A copy, since the caller may hand the moves' memory to another thread.
    return answer.kind === 'solved' ? { ...answer, moves: answer.moves?.slice() } : answer;
  },
};
