import type { Budget } from '../../search/budget';
import { floor, MOST_SPOTS } from './floor';

export const TOO_FAR = 2 ** 30;

const { bytes: isOpen, steps } = floor;

const queue = new Int32Array(MOST_SPOTS);
/** 1 + the direction of the step that first reached a spot; all zero between searches. */
const arrival = new Uint8Array(MOST_SPOTS);
let queued = 0;

/** Breadth first with directions in tie-breaking order, so the way found is the first of the shortest. */
function search(from: number, to: number, box: number, most: number): number {
  let tail = 0;
  queue[tail++] = from;
  arrival[from] = arrival[box] = 1;
  let length = 0;
  for (let head = 0; arrival[to] === 0 && head < tail && length < most; length++) {
    for (const layerEnd = tail; head < layerEnd; head++) {
      const spot = queue[head];
      for (let direction = 0; direction < 4; direction++) {
        const next = spot + steps[direction];
        if (isOpen[next] === 0 || arrival[next] !== 0) continue;
        arrival[next] = direction + 1;
        queue[tail++] = next;
      }
    }
  }
  queued = tail;
  return arrival[to] === 0 ? TOO_FAR : length;
}

/** Wipes only what the search touched, and does so before the budget can throw. */
function finishSearch(box: number, budget: Budget): void {
  for (let index = 0; index < queued; index++) arrival[queue[index]] = 0;
  arrival[box] = 0;
  budget.spend(1 + (queued >> 4));
}

/** The length of the shortest walk that avoids the box, or `TOO_FAR` if that is over `most`. */
export function walkLength(
  from: number,
  to: number,
  box: number,
  most: number,
  budget: Budget,
): number {
  const length = search(from, to, box, most);
  finishSearch(box, budget);
  return length;
}

/** Like `walkLength` between two sides of the box; most turns just step round its corner. */
export function turnLength(
  from: number,
  to: number,
  box: number,
  most: number,
  budget: Budget,
): number {
  if (from === to) return 0;
  const corner = from + to - box;
  return corner !== box && isOpen[corner] !== 0 ? 2 : walkLength(from, to, box, most, budget);
}

/** Writes the walk into `moves` from `offset` on, and returns the offset after it. */
export function writeWalk(
  from: number,
  to: number,
  box: number,
  moves: Uint8Array,
  offset: number,
  budget: Budget,
): number {
  if (from === to) return offset;
  const end = offset + search(from, to, box, TOO_FAR);
  for (let index = end - 1, spot = to; index >= offset; index--) {
    moves[index] = arrival[spot] - 1;
    spot -= steps[moves[index]];
  }
  finishSearch(box, budget);
  return end;
}
