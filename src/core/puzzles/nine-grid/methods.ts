import { numberedTileMethods } from '../../search/tiles/methods';
import { rules } from './rules';

export const methods = numberedTileMethods(
  rules,
  ({ goal }) => goal,
  ({ tiles, goal }) => ({ tiles: goal, goal: tiles }),
);
