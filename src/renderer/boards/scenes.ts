import type { Puzzle } from '@core/puzzle';
import type { Timeline } from '@core/timeline';
import type { Scene } from './board-view';

/** A board before any move, with the route that lies ahead where one is given. */
export function startScene(
  puzzle: Puzzle,
  board: unknown,
  mode: Scene['mode'],
  route?: ArrayLike<number>,
): Scene {
  const state = puzzle.lacks(board).length === 0 ? puzzle.rules.start(board) : undefined;
  return { board, state, route, played: 0, mode };
}

/** The scene at a position along a timeline; between whole numbers, a move is under way. */
export function sceneAt(
  timeline: Timeline,
  position: number,
  mode: Scene['mode'] = 'watch',
): Scene {
  const { board, moves: route } = timeline;
  const played = Math.min(Math.floor(position), route.length);
  const progress = played < route.length ? position - played : 0;
  const state = timeline.stateAt(played);
  const motion =
    progress > 0 ? { ...timeline.stepAt(played), move: route[played], progress } : undefined;
  return { board, state, motion, route, played, mode };
}
