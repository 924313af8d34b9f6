import type { texts } from '@core/locales/boards/plane-landing';
import { phrases, type Phrase } from '@core/locales/phrase';
import { addPlane, removePlane, shift, type BarPart } from '@core/puzzles/plane-landing/edits';
import { lastEnd, lastStart, MOST_PLANES, type Airport } from '@core/puzzles/plane-landing/rules';
import type { Editor } from '../board-view';
import { around, centreOf, contains, type Point, type Rect } from '../geometry';
import { roundStep } from '../kit/ticks';
import { BAR_HEIGHT, chartOf } from './chart';

const say = phrases<typeof texts>('boards/plane-landing');

const HANDLE = 0.36;

export interface Handle {
  readonly part: BarPart | 'remove';
  readonly area: Rect;
}

/** The handles of one row. Each has a place of its own, even when all three times are equal. */
export function handlesOf(airport: Airport, row: number): Handle[] {
  const chart = chartOf(airport);
  const plane = airport.planes[row];
  const at = (time: number, down: number): Rect =>
    around({ x: chart.x(time), y: row + 0.5 + down }, HANDLE, 0.3);
  const handles: Handle[] = [
    { part: 'whole', area: chart.badge(row) },
    { part: 'arrival', area: at(plane.arrival, 0) },
    { part: 'lastStart', area: at(lastStart(plane), -0.3) },
    { part: 'lastEnd', area: at(lastEnd(plane), plane.fuel + plane.landing > 0 ? 0 : 0.3) },
  ];
  return chart.rows > 1 ? [...handles, { part: 'remove', area: chart.removeButton(row) }] : handles;
}

function handleAt(airport: Airport, row: number, point: Point): Handle | undefined {
  const chart = chartOf(airport);
  const plane = airport.planes[row];
  const gap = ({ area }: Handle): number => Math.abs(centreOf(area).x - point.x);
  const [nearest] = handlesOf(airport, row)
    .filter(({ area }) => contains(area, point))
    .sort((a, b) => gap(a) - gap(b));
  if (nearest) return nearest;
  const area = chart.bar(row, plane.arrival, plane.fuel + plane.landing, BAR_HEIGHT + 0.16);
  if (!contains(area, point)) return undefined;
  const seam = around({ x: chart.x(lastStart(plane)), y: row + 0.5 }, HANDLE * 0.7, area.height);
  return contains(seam, point) ? { part: 'lastStart', area: seam } : { part: 'whole', area };
}

export function describeAt(airport: Airport, point: Point): Phrase | undefined {
  const row = chartOf(airport).rowAt(point.y);
  if (row === undefined) return undefined;
  return say(handleAt(airport, row, point)?.part ?? 'whole', {
    plane: row + 1,
    ...airport.planes[row],
  });
}

export const editor: Editor<Airport> = {
  actions: (airport) => [
    {
      label: say('add'),
      apply: airport.planes.length < MOST_PLANES ? () => addPlane(airport) : undefined,
    },
  ],

  grip(airport, pointer) {
    const chart = chartOf(airport);
    const row = chart.rowAt(pointer.y);
    const handle = row === undefined ? undefined : handleAt(airport, row, pointer);
    if (row === undefined || !handle) return undefined;
    const { part, area } = handle;
    if (part === 'remove') return { kind: 'click', area, moveTo: () => removePlane(airport, row) };
    return {
      kind: 'drag',
      area,
      cursor: part === 'whole' ? undefined : 'ew-resize',
      moveTo: ({ x }) => shift(airport, row, part, (x - pointer.x) * chart.timePerUnit),
    };
  },

  stops: (airport) =>
    airport.planes.flatMap((_, row) => handlesOf(airport, row).map(({ area }) => centreOf(area))),

  stride(airport) {
    const { from, until, timePerUnit } = chartOf(airport);
    return { x: roundStep((until - from) / 200) / timePerUnit, y: 0 };
  },
};
