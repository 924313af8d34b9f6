import { mostSpots, PaddedGrid } from '../../grid/padded';
import { BOX, FLOOR, LONGEST_SIDE, PLAYER, TARGET } from './rules';

export const MOST_SPOTS = mostSpots(LONGEST_SIDE);

/** The maze being solved: 1 wherever there is no rock. All parts of the solver read it. */
export const floor = new PaddedGrid(LONGEST_SIDE, {
  [FLOOR]: 1,
  [PLAYER]: 1,
  [BOX]: 1,
  [TARGET]: 1,
});
