import { gridSchema } from '../../grid/schema';
import { BOX, LONGEST_SIDE, PLAYER, TARGET } from './rules';

export const schema = gridSchema(/^[#.SBT]+$/, LONGEST_SIDE, PLAYER + BOX + TARGET);
