import { digitOf, moveOf, placeOf, type Ends } from '@core/puzzles/prime-path/rules';
import type { BoardView } from '../board-view';
import { contains } from '../geometry';
import { drawPlate } from '../kit/shapes';
import { controlAt, editor } from './editor';
import { drawLadder } from './ladder';
import {
  boundsOf,
  ENDS,
  keyArea,
  ladderCard,
  numbersCard,
  offersFor,
  placesOf,
  ROWS,
} from './layout';
import { drawArrowDown, drawKeys, drawWheels, tilesOf } from './wheels';

export const view: BoardView<Ends, number, undefined> = {
  bounds: boundsOf,

  ground(pen, ends, mode) {
    if (mode === 'picture') return;
    drawPlate(pen, numbersCard(ends));
    drawPlate(pen, ladderCard(ends));
    const between = { x: 0, y: (ROWS[mode].start + ROWS[mode].goal) / 2 };
    if (mode === 'watch') drawArrowDown(pen, between, 0.045);
    if (mode !== 'edit') return;
    for (const end of ENDS) drawWheels(pen, ends, end);
    if (offersFor(ends, 'start').length === 0) drawArrowDown(pen, between, 0.028);
  },

  marks(pen, scene) {
    if (scene.mode !== 'picture') drawLadder(pen, scene);
    if (scene.mode === 'play') drawKeys(pen, scene.state ?? scene.board.start);
  },

  pieces: tilesOf,
  describeAt: (ends, point) => controlAt(ends, point)?.name,
  editor,

  player: {
    targets: (_, prime, move) => [keyArea(prime, placeOf(move), digitOf(move))],
    attempt(_, prime, [click]) {
      const everyMove = Array.from(
        { length: moveOf(placesOf(prime).length, 0) },
        (_, move) => move,
      );
      return everyMove.find((move) =>
        contains(keyArea(prime, placeOf(move), digitOf(move)), click),
      );
    },
  },
};
