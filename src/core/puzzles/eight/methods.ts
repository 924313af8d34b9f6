import { numberedTileMethods } from '../../search/tiles/methods';
import { goalOf, rules } from './rules';

export const methods = numberedTileMethods(rules, goalOf, (board) => ({ tiles: goalOf(board) }));
