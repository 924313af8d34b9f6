import { findSymbol, neighbour, symbolAt, type Grid } from '../../grid/grid';
import { phrases } from '../../locales/phrase';
import type { texts } from '../../locales/puzzles/pushing-boxes';
import { isIllegal, type Rules } from '../../puzzle';
import { NO_SUCH_MOVE } from '../common';

export const say = phrases<typeof texts>('puzzles/pushing-boxes');

export const ROCK = '#';
export const FLOOR = '.';
export const PLAYER = 'S';
export const BOX = 'B';
export const TARGET = 'T';
export const LONGEST_SIDE = 200;

export interface Position {
  readonly player: number;
  readonly box: number;
}

/** A move is a direction of the grid, plus `PUSH` when it moves the box. */
export const PUSH = 4;
export const MOVE_LETTERS = 'nsweNSWE';

/** The move that takes the player in this direction: a push exactly when the box is in the way. */
export function moveTowards(maze: Grid, { player, box }: Position, direction: number): number {
  return neighbour(maze, player, direction) === box ? direction + PUSH : direction;
}

export const rules: Rules<Grid, Position, undefined> = {
  start: (maze) => ({ player: findSymbol(maze, PLAYER), box: findSymbol(maze, BOX) }),

  moves: (maze, position) =>
    [0, 1, 2, 3]
      .map((direction) => moveTowards(maze, position, direction))
      .filter((move) => !isIllegal(rules.apply(maze, position, move))),

  apply(maze, position, move) {
    if (move >= MOVE_LETTERS.length) return NO_SUCH_MOVE;
    const direction = move % PUSH;
    const pushes = move >= PUSH;
    const player = neighbour(maze, position.player, direction);
    if (player < 0) return { illegal: say('walksOut') };
    if (symbolAt(maze, player) === ROCK) return { illegal: say('walksIntoRock') };
    if (pushes !== (player === position.box)) {
      return { illegal: say(pushes ? 'pushesNothing' : 'walksIntoBox') };
    }
    const box = pushes ? neighbour(maze, position.box, direction) : position.box;
    if (box < 0) return { illegal: say('pushesOut') };
    if (symbolAt(maze, box) === ROCK) return { illegal: say('pushesIntoRock') };
    return { state: { player, box }, effect: undefined };
  },

  isGoal: (maze, { box }) => symbolAt(maze, box) === TARGET,

  notate: (_maze, _position, move) => MOVE_LETTERS[move],

  cost(moves) {
    let pushes = 0;
    for (const move of moves) if (move >= PUSH) pushes++;
    return [pushes, moves.length];
  },
};
