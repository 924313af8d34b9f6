import { floor, FRAME, MOST_SPOTS, OPEN, SOLID } from './floor';

/*
 * Whether the player can get round the box, decided without walking. An island is rock that hangs
 * together, corners included; the frame is one. In the plane, two sides of the box are cut off from
 * each other exactly when the box closes a ring: when one island touches it on both ways round.
 * Islands are numbered on first need, so most of them never are.
 */

const { bytes, steps } = floor;

const FRAME_ISLAND = -1;
/** Where each direction lies on the ring of eight neighbours, clockwise from north. */
const RING_PLACE = Uint8Array.of(0, 4, 6, 2);

const ring = new Int32Array(8);
/** 0 until it is known. */
const island = new Int32Array(MOST_SPOTS);
const members = new Int32Array(MOST_SPOTS);

/** Call whenever the floor has been loaded. */
export function forgetIslands(): void {
  island.fill(0, 0, floor.spots);
  const south = steps[1];
  ring[0] = -south;
  ring[1] = 1 - south;
  ring[2] = 1;
  ring[3] = 1 + south;
  for (let place = 0; place < 4; place++) ring[place + 4] = -ring[place];
}

/** Stops at the first sign of the frame's island; rock left out then finds the part marked here. */
function explore(first: number): number {
  let count = 0;
  members[count++] = island[first] = first;
  for (let index = 0; index < count; index++) {
    const member = members[index];
    for (let place = 0; place < 8; place++) {
      const next = member + ring[place];
      const ground = bytes[next];
      const known = island[next];
      if (ground === FRAME || known === FRAME_ISLAND) {
        while (count > 0) island[members[--count]] = FRAME_ISLAND;
        return FRAME_ISLAND;
      }
      // Arithmetic in place of a branch, which scattered rock would make unpredictable.
      const isNew = +(ground === SOLID) & +(known === 0);
      island[next] = known | (first & -isNew);
      members[count] = next;
      count += isNew;
    }
  }
  return first;
}

function islandOf(spot: number): number {
  return bytes[spot] === FRAME ? FRAME_ISLAND : island[spot] || explore(spot);
}

/** The sides are open, and given as directions from the box. */
export function canGetRound(box: number, fromSide: number, toSide: number): boolean {
  if (fromSide === toSide) return true;
  // The shorter way round goes in the outer loop: when it is clear, nothing more is read.
  const isClockwise = ((RING_PLACE[toSide] - RING_PLACE[fromSide]) & 7) <= 4;
  const from = RING_PLACE[isClockwise ? fromSide : toSide];
  const to = RING_PLACE[isClockwise ? toSide : fromSide];
  for (let one = (from + 1) & 7; one !== to; one = (one + 1) & 7) {
    if (bytes[box + ring[one]] === OPEN) continue;
    for (let other = (to + 1) & 7; other !== from; other = (other + 1) & 7) {
      if (bytes[box + ring[other]] === OPEN) continue;
      if (islandOf(box + ring[one]) === islandOf(box + ring[other])) return false;
    }
  }
  return true;
}
