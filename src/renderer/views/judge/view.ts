import {
  Bug,
  CircleStop,
  ClipboardCheck,
  ClipboardPaste,
  FileCode,
  Gavel,
  ListChecks,
  Wrench,
} from '@lucide/vue';
import { defineAsyncComponent } from 'vue';
import type { Command } from '../../commands/command';
import type { ViewSpec } from '../view';
import { say } from './phrases';

const inCases = { menu: 'cases', group: 10 } as const;

const commands: Command[] = [
  { id: 'chooseProgram', label: say('chooseProgram'), icon: FileCode, ...inCases },
  { id: 'pasteSource', label: say('pasteSource'), icon: ClipboardPaste, ...inCases },
  { id: 'stress', label: say('stress'), icon: Bug, shortcuts: ['Mod+Enter'], ...inCases },
  {
    id: 'runSuite',
    label: say('runSuite'),
    icon: ListChecks,
    shortcuts: ['Mod+Shift+Enter'],
    ...inCases,
  },
  { id: 'stopJudging', label: say('stopJudging'), icon: CircleStop, ...inCases },
  { id: 'checkOutput', label: say('checkOutput'), icon: ClipboardCheck, ...inCases },
  { id: 'compilers', label: say('compilers'), icon: Wrench, ...inCases },
];

export const view: ViewSpec = {
  id: 'judge',
  order: 5,
  label: say('tab'),
  icon: Gavel,
  component: defineAsyncComponent(() => import('./JudgeView.vue')),
  isWide: true,
  commands,
};
