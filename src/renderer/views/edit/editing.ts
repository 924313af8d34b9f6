import { isSameBoard } from '@core/puzzle';
import type { Grip, Pointer } from '../../boards/board-view';
import type { Interaction } from '../../stage/interaction';
import { useSuite } from '../../stores/suite';
import { words } from '../../words';

const CURSORS = { click: 'pointer', paint: 'crosshair', drag: 'grab', resize: 'nwse-resize' };

/** Turns a board's grips into edits of the suite, one step of undo for each gesture. */
export function useEditing(tool: () => string | undefined): Interaction {
  const suite = useSuite();
  const gripAt = (pointer: Pointer): Grip<unknown> | undefined =>
    suite.view.editor.grip(suite.board, pointer, tool());

  return {
    hover(pointer) {
      const grip = gripAt(pointer);
      return grip && { area: grip.area, cursor: grip.cursor ?? CURSORS[grip.kind] };
    },

    press(pointer) {
      const grip = gripAt(pointer);
      if (!grip) return undefined;
      let expected = suite.board;
      function move(to: Pointer): void {
        // Undo or another case has taken the board from under the gesture.
        if (!grip || suite.board !== expected) return;
        suite.setBoard(grip.moveTo(to), grip);
        expected = suite.board;
      }
      const before = expected;
      const cancel = (): void => suite.abandon(grip);
      move(pointer);
      return {
        isInstant: grip.kind === 'click' || grip.kind === 'paint',
        carries: grip.carries,
        move: grip.kind === 'click' ? () => undefined : move,
        release: () => isSameBoard(suite.board, before) && cancel(),
        cancel,
      };
    },

    turning(pointer) {
      const grip = gripAt(pointer);
      return grip?.turn && ((notches) => suite.setBoard(grip.turn?.(notches)));
    },

    stops: (pixel) => suite.view.editor.stops?.(suite.board, pixel),
    stride: () => suite.view.editor.stride?.(suite.board),
    describeAt: (point) => words(suite.view.describeAt?.(suite.board, point) ?? ''),
  };
}
