import type { Airport, Runway } from '@core/puzzles/plane-landing/rules';
import type { BoardView } from '../board-view';
import { around } from '../geometry';
import { chartOf } from './chart';
import { describeAt, editor } from './editor';
import { drawHandles, drawTimetable } from './timetable';
import { clockOf, drawClock, drawLandings, planesOf } from './traffic';

export const view: BoardView<Airport, Runway, undefined> = {
  bounds: ({ board, mode }) => chartOf(board).bounds(mode),
  ground: drawTimetable,

  marks(pen, scene) {
    drawLandings(pen, scene);
    if (scene.mode === 'edit') drawHandles(pen, scene.board);
    else if (scene.mode !== 'picture') drawClock(pen, scene);
  },

  pieces: planesOf,
  focus(scene) {
    const row = scene.motion?.move ?? scene.route?.[scene.played - 1] ?? 0;
    return around({ x: chartOf(scene.board).x(clockOf(scene).now), y: row + 0.5 }, 1);
  },
  describeAt,
  editor,

  player: {
    targets: (airport, _, row) => [chartOf(airport).badge(row)],
    attempt: (airport, _, [{ y }]) => chartOf(airport).rowAt(y),
  },
};
