import { LARGEST_VALUE, lastEnd, lastStart, MOST_PLANES, type Airport, type Plane } from './rules';

/** The whole of a plane's bar, or one of the three times that bound it. */
export type BarPart = 'whole' | 'arrival' | 'lastStart' | 'lastEnd';

const clamp = (value: number, least = 0, most = LARGEST_VALUE): number =>
  Math.min(Math.max(Math.round(value), least), most);

const SHIFTS: Record<BarPart, (plane: Plane, by: number) => Partial<Plane>> = {
  whole: ({ arrival }, by) => ({ arrival: clamp(arrival + by) }),
  arrival(plane, by) {
    const last = lastStart(plane);
    const arrival = clamp(clamp(plane.arrival + by, last - LARGEST_VALUE, last));
    return { arrival, fuel: last - arrival };
  },
  lastStart: ({ fuel }, by) => ({ fuel: clamp(fuel + by) }),
  lastEnd: ({ landing }, by) => ({ landing: clamp(landing + by) }),
};

/** Drags part of a plane's bar along the timeline, as far as the workbench's range lets it. */
export function shift(airport: Airport, index: number, part: BarPart, by: number): Airport {
  const before = airport.planes[index];
  const after = { ...before, ...SHIFTS[part](before, by) };
  const isSame = after.arrival === before.arrival && after.fuel === before.fuel;
  if (isSame && after.landing === before.landing) return airport;
  return { planes: airport.planes.with(index, after) };
}

/** Adds a plane like the last one, a landing later. */
export function addPlane(airport: Airport): Airport {
  const { planes } = airport;
  if (planes.length === MOST_PLANES) return airport;
  const last = planes[planes.length - 1];
  return { planes: [...planes, { ...last, arrival: clamp(last.arrival + last.landing) }] };
}

export function removePlane(airport: Airport, index: number): Airport {
  return airport.planes.length === 1 ? airport : { planes: airport.planes.toSpliced(index, 1) };
}

/** Runs time backwards, which keeps the answer and reverses the order of landing. */
export function mirror({ planes }: Airport): Airport | undefined {
  const end = Math.max(...planes.map(lastEnd)) + Math.min(...planes.map(({ arrival }) => arrival));
  const mirrored = planes.map((plane) => ({ ...plane, arrival: end - lastEnd(plane) }));
  return mirrored.some(({ arrival }) => arrival > LARGEST_VALUE) ? undefined : { planes: mirrored };
}
