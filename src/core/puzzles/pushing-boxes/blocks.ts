import { floor, MOST_SPOTS } from './floor';

/*
 * The floor's biconnected components, or blocks (Hopcroft and Tarjan, 1973). The player can walk
 * round the box from one side to another exactly when the edges from the box to those two sides
 * lie on a common cycle, that is, in one block. So one pass answers this for every place of the box.
 */

const { bytes: isOpen, steps } = floor;

/** When the depth-first search reached a spot, from 1; 0 if it never did. */
const order = new Int32Array(MOST_SPOTS);
const spotInOrder = new Int32Array(MOST_SPOTS);
const parent = new Int32Array(MOST_SPOTS);
/** The least order next to the subtree of a spot. */
const low = new Int32Array(MOST_SPOTS);
const nextDirection = new Uint8Array(MOST_SPOTS);
/** The block of the edge from a spot to its parent, named by the block's first spot. */
const block = new Int32Array(MOST_SPOTS);

export function findBlocks(root: number): void {
  const reached = searchDepthFirst(root);
  for (let rank = 2; rank <= reached; rank++) {
    const spot = spotInOrder[rank];
    const above = parent[spot];
    block[spot] = low[spot] >= order[above] ? spot : block[above];
  }
}

function searchDepthFirst(root: number): number {
  order.fill(0, 0, floor.spots);
  let reached = (order[root] = 1);
  let spot = root;
  let direction = 0;
  let least = 1;
  for (;;) {
    while (direction < 4) {
      const next = spot + steps[direction++];
      if (isOpen[next] === 0) continue;
      const rank = order[next];
      if (rank === 0) {
        nextDirection[spot] = direction;
        low[spot] = least;
        parent[next] = spot;
        least = order[next] = ++reached;
        spot = spotInOrder[reached] = next;
        direction = 0;
      } else if (rank < least) least = rank;
    }
    if (spot === root) return reached;
    low[spot] = least;
    spot = parent[spot];
    least = Math.min(least, low[spot]);
    direction = nextDirection[spot];
  }
}

export function isJoinedToRoot(spot: number): boolean {
  return order[spot] !== 0;
}

/** The block of the edge between two open neighbours, which is that of its deeper end. */
export function blockBetween(spot: number, neighbour: number): number {
  return block[order[neighbour] > order[spot] ? neighbour : spot];
}

/** The block through which a distant spot reaches the root. */
export function blockTowards(root: number, distant: number): number {
  let spot = distant;
  while (parent[spot] !== root) spot = parent[spot];
  return block[spot];
}
