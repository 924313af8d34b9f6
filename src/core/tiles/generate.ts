import type { Random } from '../design/random';
import type { Profile } from '../generator';
import { Budget } from '../search/budget';
import { withOtherParity } from './edits';
import { BLANK, canReach, is4x4, opposite, slid, successors, swapped, type Layout } from './layout';
import { routeTableFor } from './route-table';

const LONGEST_SCRAMBLE = 40;
const UNSOLVABLE_SHARE = 0.15;

export const shuffled = (layout: Layout, random: Random): Layout =>
  random.shuffled(layout).join('');

/** Random slides, none of which undoes the one before. */
export function scrambled(layout: Layout, slides: number, random: Random): Layout {
  let [previous, current] = [layout, layout];
  for (let slide = 0; slide < slides; slide++) {
    const onward = successors(current).filter((next) => next !== previous);
    [previous, current] = [current, random.pick(onward)];
  }
  return current;
}

/** Any layout that can reach the goal, each as likely as the others. */
export function solvableShuffle(goal: Layout, random: Random): Layout {
  const layout = shuffled(goal, random);
  return canReach(layout, goal) ? layout : withOtherParity(layout);
}

/** The layouts along a legal route, from its start to its end. */
function layoutsAlong(start: Layout, moves: Uint8Array): Layout[] {
  const layouts = [start];
  for (const move of moves) layouts.push(slid(layouts[layouts.length - 1], move) ?? start);
  return layouts;
}

/** One of the layouts farthest from a 3×3 goal; the very farthest come up often. */
function farLayout(goal: Layout, random: Random): Layout {
  const table = routeTableFor(goal, new Budget());
  const among = table.farthest.length >> random.integer(0, 11);
  const route = table.route(table.farthest[random.integer(0, among - 1)], goal);
  return layoutsAlong(goal, route.reverse().map(opposite))[route.length];
}

/** A start for a 3×3 goal. */
export function startFor(goal: Layout, profile: Profile, random: Random, scale: number): Layout {
  if (profile === 'hard') return farLayout(goal, random);
  if (profile === 'edge') {
    return random.chance(0.2)
      ? farLayout(goal, random)
      : scrambled(goal, random.integer(0, 2), random);
  }
  const start =
    scale < 0.75
      ? scrambled(goal, random.size(1, LONGEST_SCRAMBLE, scale), random)
      : solvableShuffle(goal, random);
  return profile === 'unsolvable' || random.chance(UNSOLVABLE_SHARE)
    ? withOtherParity(start)
    : start;
}

/** Moves three tiles round, or slides a few: either keeps a layout solvable. */
export function tweaked(layout: Layout, random: Random): Layout {
  if (random.chance(0.5)) return scrambled(layout, random.integer(1, 3), random);
  const [a, b, c] = random.shuffled(layout.replace(BLANK, '')).map((tile) => layout.indexOf(tile));
  return swapped(swapped(layout, a, b), b, c);
}

/** Layouts of the same parity with more tiles at home. */
function* tidier(layout: Layout, goal: Layout): Generator<Layout> {
  const strays = (tiles: Layout): number => [...tiles].filter((it, at) => it !== goal[at]).length;
  const isSolvable = canReach(layout, goal);
  const candidates = [
    goal,
    ...Array.from(goal, (it, at) => swapped(layout, at, layout.indexOf(it))),
  ];
  for (const candidate of candidates) {
    const kept = canReach(candidate, goal) === isSolvable ? candidate : withOtherParity(candidate);
    if (strays(kept) < strays(layout)) yield kept;
  }
}

/** The layouts after the start on a shortest route to a 3×3 goal; none where there is no route. */
export function layoutsOnRoute(layout: Layout, goal: Layout): Layout[] {
  const table = routeTableFor(goal, new Budget());
  const position = table.locate(layout, goal);
  return position < 0 ? [] : layoutsAlong(layout, table.route(position, goal)).slice(1);
}

/** Starts that are nearer the goal, the nearest first. */
export function simplerStarts(layout: Layout, goal: Layout): Iterable<Layout> {
  if (is4x4(layout) || !canReach(layout, goal)) return tidier(layout, goal);
  const onRoute = layoutsOnRoute(layout, goal).reverse();
  return new Set(onRoute.length > 1 ? [goal, ...successors(goal), ...onRoute] : onRoute);
}
