import { areaOf, findSymbol, neighbour, symbolAt, type Grid } from '../../grid/grid';
import { isIllegal } from '../../puzzle';
import { uniformCostSearch, type WeightedProblem } from '../../search/algorithms/best-first';
import { nestedSearch, type Attempt } from '../../search/algorithms/nested';
import type { Methods } from '../../search/method';
import { after, overRules, PAIR, type GraphProblem } from '../../search/problem';
import { PUSH, ROCK, rules, TARGET, type Position } from './rules';

const DIRECTIONS = [0, 1, 2, 3];

/** A cost is the pair (pushes, moves). */
const costOfMove = (move: number): number => (move >= PUSH ? PAIR + 1 : 1);

function compareDirections(first: readonly number[], second: readonly number[]): number {
  const index = first.findIndex((move, at) => move % PUSH !== second[at] % PUSH);
  return index < 0 ? 0 : (first[index] % PUSH) - (second[index] % PUSH);
}

/** The order in which answers are printed: by the pushes alone, then by every direction. */
function tieBreak(first: readonly number[], second: readonly number[]): number {
  const [firstPushes, secondPushes] = [first, second].map((way) => way.filter((it) => it >= PUSH));
  return compareDirections(firstPushes, secondPushes) || compareDirections(first, second);
}

function bothMoving(maze: Grid, start: Position): WeightedProblem<Position> {
  const area = areaOf(maze);
  const target = findSymbol(maze, TARGET);
  return {
    ...overRules(rules, maze, start),
    successors: (position) =>
      rules.moves(maze, position).map((move) => ({
        move,
        state: after(rules, maze, position, move),
        cost: costOfMove(move),
      })),
    // All goals share a key, so that the tie-break also chooses among the last pushes.
    key: ({ box, player }) => box * area + (box === target ? 0 : player),
    stateOf: (key) => ({ box: Math.floor(key / area), player: key % area }),
    tieBreak,
  };
}

function walking(maze: Grid, start: Position, destination: number): GraphProblem<Position> {
  return {
    start,
    successors: (position) =>
      rules
        .moves(maze, position)
        .filter((move) => move < PUSH)
        .map((move) => ({ move, state: after(rules, maze, position, move) })),
    isGoal: ({ player }) => player === destination,
    key: ({ player }) => player,
    stateOf: (player) => ({ player, box: start.box }),
  };
}

/** Each push that the maze has room for, with the walk to the side that it is made from. */
function pushes(maze: Grid, position: Position): Attempt<Position>[] {
  return DIRECTIONS.flatMap((direction) => {
    const behind = neighbour(maze, position.box, direction ^ 1);
    if (behind < 0 || symbolAt(maze, behind) === ROCK) return [];
    const move = PUSH + direction;
    const step = rules.apply(maze, { player: behind, box: position.box }, move);
    if (isIllegal(step)) return [];
    const inner = walking(maze, position, behind);
    return [{ move, state: step.state, cost: costOfMove(move), inner }];
  });
}

export const methods: Methods<Grid, Position> = {
  all: [
    {
      name: 'nested',
      run: ({ board, from, search }) =>
        nestedSearch(
          {
            ...bothMoving(board, from),
            attempts: (position) => pushes(board, position),
            innerPlace: ({ player }) => player,
          },
          search,
        ),
    },
    {
      name: 'uniform-cost',
      run: ({ board, from, search }) => uniformCostSearch(bothMoving(board, from), search),
    },
  ],
  place: ({ box }) => box,
};
