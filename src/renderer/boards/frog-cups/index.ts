import { ROW_NAMES, type RowName } from '@core/puzzles/frog-cups/edits';
import { EMPTY, WHITE, type Cups, type Jump } from '@core/puzzles/frog-cups/rules';
import { words } from '../../words';
import type { BoardView, Piece, Scene } from '../board-view';
import { around, contains } from '../geometry';
import { drawPlate, ORIGIN } from '../kit/shapes';
import type { Pen } from '../pen';
import { cupAt, editor, frogKey, say } from './editor';
import { drawCup, drawFrog } from './figures';
import { drawJumpsAhead, flight } from './jumps';
import { cupArea, nearestCup, rowArea, seatOf, tableArea } from './layout';

type CupsScene = Scene<Cups, string, Jump>;

function drawShelf(pen: Pen, name: RowName, cups: number, mode: Scene['mode']): void {
  const { line, inkSoft } = pen.palette;
  const top = seatOf(name, 0).y + 0.62;
  pen.rect({ x: -0.1, y: top, width: cups + 0.2, height: 0.09 }, { fill: line, radius: 0.045 });
  if (mode === 'picture') return;
  const size = Math.min(0.3, 13 * pen.pixel);
  if (name === 'start') {
    for (let cup = 0; cup < cups; cup++) {
      pen.text(
        String(cup + 1),
        { x: cup + 0.5, y: top + 0.3 },
        { size, fill: inkSoft, weight: 500 },
      );
    }
  }
  const title = name === 'goal' ? 'goal' : mode === 'edit' ? 'start' : 'now';
  const y = name === 'goal' ? seatOf(name, 0).y - 0.7 : tableArea(cups).y + 0.28;
  pen.text(words(say(title)), { x: -0.1, y }, { size: size * 1.1, fill: inkSoft, align: 'left' });
}

function frogsOf({ board, state, motion }: CupsScene, name: RowName): Piece[] {
  const row = name === 'start' ? (state ?? board.start) : board.goal;
  const jump = name === 'start' ? motion : undefined;
  return [...row].flatMap((frog, cup): Piece[] => {
    if (frog === EMPTY) return [];
    const key = frogKey(board, name, cup);
    if (jump?.effect.from !== cup) {
      // Those who wait on the upper row watch the empty cup.
      const gaze = name === 'start' ? Math.sign(row.indexOf(EMPTY) - cup) : 0;
      return [{ key, ...seatOf(name, cup), paint: (pen) => drawFrog(pen, frog, { gaze }) }];
    }
    const at = flight(jump.effect, jump.progress);
    const pose = { gaze: Math.sign(jump.effect.to - cup), isLeaping: at.y < -0.3 };
    return [{ key, ...at, paint: (pen) => drawFrog(pen, frog, pose) }];
  });
}

/** One piece for all the cups, since they stand in front of the frogs. */
function cupsOf({ board }: CupsScene): Piece {
  function paint(pen: Pen): void {
    for (let cup = 0; cup < board.start.length; cup++) {
      drawCup(pen, seatOf('start', cup), pen.palette.teal);
      drawCup(pen, seatOf('goal', cup), pen.palette.violet);
    }
  }
  return { key: 'cups', ...ORIGIN, paint };
}

export const view: BoardView<Cups, string, Jump> = {
  bounds({ board, mode }) {
    const table = tableArea(board.start.length);
    return mode === 'picture' ? { ...table, y: -1.2, height: 4.3 } : table;
  },
  largestFit: 104,

  ground(pen, { start }, mode) {
    if (mode !== 'picture') drawPlate(pen, tableArea(start.length));
    for (const name of ROW_NAMES) drawShelf(pen, name, start.length, mode);
  },

  marks: drawJumpsAhead,
  pieces: (scene) => [...ROW_NAMES.flatMap((name) => frogsOf(scene, name)), cupsOf(scene)],
  focus: ({ motion }) => motion && around(flight(motion.effect, motion.progress), 1),

  describeAt(cups, point) {
    const found = cupAt(cups, point);
    if (!found) return undefined;
    const frog = cups[found.name][found.cup];
    const holds = say(frog === EMPTY ? 'empty' : frog === WHITE ? 'white' : 'black');
    return say('cup', { row: say(found.name), cup: found.cup + 1, holds });
  },

  editor,

  player: {
    targets: (_cups, _row, cup) => [cupArea('start', cup)],
    attempt: (_cups, { length }, [click]) =>
      contains(rowArea('start', length), click) ? nearestCup(length, click) : undefined,
  },
};
