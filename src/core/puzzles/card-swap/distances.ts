import { BLANK, successors, swapped, type Layout, type TileBoard } from '../../tiles/layout';
import { goalOf, NAMED_CARDS } from './rules';

type Distances = ReadonlyMap<Layout, number>;

/** By where A and B start, which is all that the goal depends on. */
const known = new Map<number, Distances>();

function searchBack(goal: Layout): Distances {
  const distances = new Map<Layout, number>();
  [...goal].forEach((card, cell) => {
    if (!NAMED_CARDS.includes(card)) distances.set(swapped(goal, cell, goal.indexOf(BLANK)), 0);
  });
  // A map's iterator visits what is added on the way, so it is the queue as well.
  for (const [layout, distance] of distances) {
    for (const next of successors(layout)) {
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}

/** The fewest moves to the board's goal. Swapping two plain cards fixes parity, so all reach it. */
export function movesLeft(board: TileBoard, layout: Layout = board.tiles): number {
  const key = board.tiles.indexOf('A') * board.tiles.length + board.tiles.indexOf('B');
  let distances = known.get(key);
  if (!distances) known.set(key, (distances = searchBack(goalOf(board))));
  return distances.get(layout) ?? Infinity;
}
