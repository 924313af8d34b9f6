import type { texts } from '@core/locales/boards/frog-cups';
import { phrases } from '@core/locales/phrase';
import {
  addCup,
  recolourFrog,
  removeCup,
  ROW_NAMES,
  swapInRow,
  type RowName,
} from '@core/puzzles/frog-cups/edits';
import { BLACK, EMPTY, MOST_CUPS, WHITE, type Cups } from '@core/puzzles/frog-cups/rules';
import type { Action, Editor, Grip, Tool } from '../board-view';
import { contains, type Point } from '../geometry';
import { drawMoveIcon, drawRecolourIcon, drawRemoveIcon } from './figures';
import { cupArea, nearestCup, rowArea, seatOf } from './layout';

export const say = phrases<typeof texts>('boards/frog-cups');

const TOOLS: Tool[] = [
  { id: 'move', label: say('move'), paint: drawMoveIcon },
  { id: 'recolour', label: say('recolour'), paint: drawRecolourIcon },
  { id: 'remove', label: say('remove'), paint: drawRemoveIcon },
];

/** Frogs of a colour are all alike, so the boards that a drag makes remember which one is in hand. */
const draggedTo = new WeakMap<Cups, string>();
const DRAGGED = 'dragged';

const placeKey = (name: RowName, cup: number): string => `${name} ${cup}`;

export function frogKey(cups: Cups, name: RowName, cup: number): string {
  return draggedTo.get(cups) === placeKey(name, cup) ? DRAGGED : placeKey(name, cup);
}

export function cupAt(cups: Cups, point: Point): { name: RowName; cup: number } | undefined {
  const { length } = cups.start;
  const name = ROW_NAMES.find((row) => contains(rowArea(row, length), point));
  return name && { name, cup: nearestCup(length, point) };
}

function dragGrip(cups: Cups, name: RowName, cup: number): Grip<Cups> {
  return {
    kind: 'drag',
    area: cupArea(name, cup),
    carries: DRAGGED,
    moveTo(pointer) {
      const to = nearestCup(cups.start.length, pointer);
      const swapped = swapInRow(cups, name, cup, to);
      draggedTo.set(swapped, placeKey(name, swapped === cups ? cup : to));
      return swapped;
    },
  };
}

function adding(cups: Cups, frog: string, label: Action<Cups>['label']): Action<Cups> {
  return { label, apply: cups.start.length < MOST_CUPS ? () => addCup(cups, frog) : undefined };
}

export const editor: Editor<Cups> = {
  tools: () => TOOLS,
  actions: (cups) => [adding(cups, WHITE, say('addWhite')), adding(cups, BLACK, say('addBlack'))],
  stops: (cups) => ROW_NAMES.flatMap((name) => [...cups[name]].map((_, cup) => seatOf(name, cup))),

  grip(cups, pointer, tool) {
    const found = cupAt(cups, pointer);
    if (!found) return undefined;
    const { name, cup } = found;
    if (tool !== 'recolour' && tool !== 'remove') return dragGrip(cups, name, cup);
    if (cups[name][cup] === EMPTY) return undefined;
    const edit = tool === 'remove' ? removeCup : recolourFrog;
    return { kind: 'click', area: cupArea(name, cup), moveTo: () => edit(cups, name, cup) };
  },
};
