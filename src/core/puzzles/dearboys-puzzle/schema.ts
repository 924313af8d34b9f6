import { gridSchema } from '../../grid/schema';
import { LONGEST_SIDE } from './rules';

export const schema = gridSchema(/^[*A-Z]+$/, LONGEST_SIDE);
