import type { Chase } from '@core/puzzles/catch-that-cow/rules';
import { ease, mix, type Rect } from '../geometry';
import { positionAfter, type ChaseScene } from './trail';

type Mode = ChaseScene['mode'];

const SHORTEST_LINE = 10;
/** Up to here single steps can be seen with the whole line in sight. */
const LONGEST_STILL_LINE = 80;
const CLOSEST_REACH = 9;

const lengthOf = ({ farmer, cow }: Chase): number => Math.max(farmer, cow + 1, SHORTEST_LINE);

/** The room above and below the line, as shares of the width. Play has its buttons below. */
const ROOM: Record<Mode, { above: number; below: number }> = {
  edit: { above: 0.3, below: 0.24 },
  watch: { above: 0.3, below: 0.24 },
  play: { above: 0.34, below: 0.39 },
  picture: { above: 0.22, below: 0.25 },
};

function frame(x: number, width: number, mode: Mode): Rect {
  const { above, below } = ROOM[mode];
  return { x, y: -above * width, width, height: (above + below) * width };
}

export function wholeLine(chase: Chase, mode: Mode = 'edit'): Rect {
  const margin = lengthOf(chase) * (mode === 'picture' ? 0.16 : 0.05);
  return frame(-margin, lengthOf(chase) + 2 * margin, mode);
}

/** The view centred on the farmer, or the whole line while that is short and holds the farmer. */
export function playingFrame(chase: Chase, position: number): Rect {
  if (lengthOf(chase) <= LONGEST_STILL_LINE && position <= lengthOf(chase))
    return wholeLine(chase, 'play');
  const reach = Math.max(CLOSEST_REACH, 1.15 * Math.abs(chase.cow - position));
  return frame(position - reach, 2 * reach, 'play');
}

/** Centred on the farmer, and wide enough for the move before and the move after. */
function watchingFrame(scene: ChaseScene, moves: number): Rect {
  const [before, position, after] = [-1, 0, 1].map((offset) =>
    positionAfter(scene, moves + offset),
  );
  const reach = Math.max(CLOSEST_REACH, 1.15 * Math.max(position - before, after - position));
  return frame(position - reach, 2 * reach, 'watch');
}

export function followingFrame(scene: ChaseScene): Rect | undefined {
  const { board, state = board.farmer, motion, route, played, mode } = scene;
  const isShort = lengthOf(board) <= LONGEST_STILL_LINE;
  if (isShort && Math.max(state, motion?.state ?? 0) <= lengthOf(board)) return undefined;
  if (mode !== 'play' && (mode !== 'watch' || !route)) return undefined;
  const [from, to] = [state, motion?.state ?? state].map((position, offset) =>
    mode === 'play' ? playingFrame(board, position) : watchingFrame(scene, played + offset),
  );
  // Along a walk the view glides; easing there would make it stutter at every step.
  const progress = motion?.progress ?? 0;
  const share = from.width === to.width ? progress : ease(progress);
  return frame(mix(from.x, to.x, share), mix(from.width, to.width, share), mode);
}
