import type { Random } from '../../design/random';
import type { Generator } from '../../generator';
import { Budget } from '../../search/budget';
import { removePlane, shift } from './edits';
import { findObstacle } from './obstacles';
import {
  JUDGE_LARGEST_VALUE,
  JUDGE_MOST_PLANES,
  lastEnd,
  lastStart,
  rules,
  type Airport,
  type Plane,
} from './rules';
import { isOnTime, mostUrgentFirst, slotsOf, type Slot } from './slots';
import { searchOrders } from './solve';

const VALUES = ['arrival', 'fuel', 'landing'] as const;
const SHORTEST_DAY = 20;
const TRIES_FOR_A_TRAP = 60;

const times = <Item>(count: number, make: () => Item): Item[] =>
  Array.from({ length: count }, make);
const slotsAtStart = (airport: Airport): Slot[] => slotsOf(airport, rules.start(airport));

/** Landings fill about two thirds of the day, so that both answers are common. */
function scattered(random: Random, count: number, day: number): Airport {
  const longest = Math.min(Math.ceil((1.4 * day) / count), day);
  const planes = times(count, () => ({
    arrival: random.integer(0, day),
    fuel: random.integer(0, Math.min(3 * longest, day)),
    landing: random.integer(1, longest),
  }));
  return { planes };
}

/** Windows round a schedule with no gaps, which they often end exactly on. */
function packed(random: Random, count: number, day: number): Airport {
  const longest = Math.max(2, Math.floor(day / count));
  const slack = (): number => (random.chance(0.25) ? 0 : random.integer(0, 2 * longest));
  let start = 0;
  const planes = times(count, () => {
    const arrival = Math.max(0, start - slack());
    const plane = { arrival, fuel: start - arrival + slack(), landing: random.integer(1, longest) };
    start += plane.landing;
    return plane;
  });
  return { planes: random.shuffled(planes) };
}

/** Any order works until its last plane, so a search tries all of them. */
function oneTooMany(random: Random, count: number, day: number): Airport {
  const landings = times(count, () => random.integer(1, Math.max(1, Math.floor(day / count))));
  const total = landings.reduce((sum, landing) => sum + landing);
  return {
    planes: landings.map((landing) => ({ arrival: 0, fuel: total - landing - 1, landing })),
  };
}

/** Whether sorting by some key, or landing the most urgent plane first, finds a solution. */
function yieldsToGreed(slots: Slot[]): boolean {
  const orders = [
    slots,
    slots.toSorted((a, b) => a.closes - b.closes),
    slots.toSorted((a, b) => a.closes - a.length - (b.closes - b.length)),
    mostUrgentFirst(slots),
  ];
  return orders.some(isOnTime);
}

/** The first board that is a trap, or the last one tried: a few planes may allow none. */
function seek(make: () => Airport, isTrap: (slots: Slot[]) => boolean): Airport {
  let airport = make();
  for (let tries = 1; tries < TRIES_FOR_A_TRAP && !isTrap(slotsAtStart(airport)); tries++) {
    airport = make();
  }
  return airport;
}

const cannotLand = (slots: Slot[]): boolean => !searchOrders(slots, new Budget());

function unsolvableAirport(random: Random, count: number, day: number): Airport {
  if (random.chance(0.25)) return oneTooMany(random, count, day);
  const nearMiss = (): Airport =>
    shift(packed(random, count, day), random.integer(0, count - 1), 'lastEnd', 1);
  const wantsSubtle = random.chance(0.5);
  const airport = seek(
    nearMiss,
    (slots) => cannotLand(slots) && !(wantsSubtle && findObstacle(slots)),
  );
  return cannotLand(slotsAtStart(airport)) ? airport : oneTooMany(random, count, day);
}

function edgeAirport(random: Random, count: number, day: number): Airport {
  const extreme = (): number => random.pick([0, 0, 1, day]);
  const plane = (): Plane => ({ arrival: extreme(), fuel: extreme(), landing: extreme() });
  const size = random.pick([1, 2, count, count]);
  if (random.chance(0.5)) return { planes: times(size, plane) };
  // Each landing starts the instant that the one before ends.
  const landing = random.pick([0, 1, Math.floor(day / size)]);
  const queue = Array.from({ length: size }, (_, turn) => ({
    arrival: 0,
    fuel: turn * landing,
    landing,
  }));
  return { planes: random.shuffled(queue) };
}

export const generator: Generator<Airport> = {
  profiles: () => ['random', 'edge', 'unsolvable', 'hard'],

  generate(profile, { random, scale }) {
    const most = 3 + Math.round((JUDGE_MOST_PLANES - 3) * scale);
    const day = Math.round(SHORTEST_DAY * (JUDGE_LARGEST_VALUE / SHORTEST_DAY) ** scale);
    if (profile === 'edge') return edgeAirport(random, most, day);
    if (profile === 'random')
      return scattered(random, random.size(2, JUDGE_MOST_PLANES, scale), day);
    if (profile === 'unsolvable' || random.chance(0.3)) return unsolvableAirport(random, most, day);
    return seek(
      () => packed(random, most, day),
      (slots) => !yieldsToGreed(slots),
    );
  },

  *simplify(airport) {
    const { planes } = airport;
    const half = planes.length >> 1;
    if (half > 1) yield* [{ planes: planes.slice(0, half) }, { planes: planes.slice(half) }];
    if (half > 0) yield* planes.map((_, index) => removePlane(airport, index));

    const first = Math.min(...planes.map(({ arrival }) => arrival));
    if (first > 0)
      yield { planes: planes.map((plane) => ({ ...plane, arrival: plane.arrival - first })) };
    const largest = Math.max(...planes.flatMap((plane) => VALUES.map((name) => plane[name])));
    for (let divisor = largest; divisor > 1; divisor = Math.floor(divisor / 1.5)) {
      yield { planes: planes.map((plane) => dividedBy(plane, divisor)) };
    }
    for (let cut = largest; cut > 0; cut >>= 1) {
      for (const [index, plane] of planes.entries()) {
        for (const name of VALUES.filter((value) => plane[value] >= cut)) {
          yield { planes: planes.with(index, { ...plane, [name]: plane[name] - cut }) };
        }
      }
    }
  },

  tweak(airport, random) {
    const index = random.integer(0, airport.planes.length - 1);
    const plane = airport.planes[index];
    const reach = Math.ceil((lastEnd(plane) - plane.arrival + 1) / 4);
    const part = random.pick(['whole', 'arrival', 'lastStart', 'lastEnd'] as const);
    return shift(airport, index, part, random.integer(-reach, reach));
  },
};

/** Divides the window's two ends, not its length, so that equal times stay equal. */
function dividedBy(plane: Plane, divisor: number): Plane {
  const arrival = Math.floor(plane.arrival / divisor);
  const fuel = Math.floor(lastStart(plane) / divisor) - arrival;
  return { arrival, fuel, landing: Math.floor(plane.landing / divisor) };
}
