import type { HeuristicName, MethodName, SwitchName } from '@core/search/method';
import { words } from '../../words';

type Name = MethodName | SwitchName | HeuristicName;

export const nameOf = (code: Name): string => words({ topic: 'search/methods', code });
export const lessonOf = (code: Name): string => words({ topic: 'search/lessons', code });
