import {
  BookOpen,
  ChevronLeft,
  ChevronRight,
  CircleStop,
  Copy,
  CopyPlus,
  Dices,
  Download,
  Eraser,
  EyeOff,
  Film,
  FlipVertical2,
  FolderOpen,
  Group,
  Image,
  LayoutGrid,
  Lightbulb,
  Maximize,
  Package,
  Pencil,
  Play,
  Plus,
  Presentation,
  Redo2,
  RotateCcw,
  RotateCw,
  Save,
  Search,
  SkipBack,
  SkipForward,
  SquareDashed,
  Thermometer,
  Trash2,
  TrendingUp,
  Undo2,
  ZoomIn,
  ZoomOut,
} from '@lucide/vue';
import type { Component } from 'vue';
import { phrases } from '@core/locales/phrase';
import type { texts } from '@core/locales/window/commands';
import { VIEWS } from '../views/catalog';
import type { Command, MenuName } from './command';

export const sayCommand = phrases<typeof texts>('window/commands');

type Row = [id: keyof (typeof texts)['en'], shortcuts?: string, icon?: Component];

/** Each menu's groups of commands. Several shortcuts are separated by spaces. */
const ROWS: Record<MenuName, Row[][]> = {
  file: [
    [
      ['startPage', 'Mod+Shift+H', LayoutGrid],
      ['newSuite', 'Mod+Shift+N'],
      ['open', 'Mod+O', FolderOpen],
      ['openFolder'],
    ],
    [['importFiles', 'Mod+I'], ['importFolder']],
    [
      ['save', 'Mod+S', Save],
      ['saveAs', 'Mod+Shift+S'],
    ],
    [
      ['exportFiles', 'Mod+E', Download],
      ['exportForHost', 'Mod+Shift+E', Package],
      ['copyTestInput', undefined, Copy],
      ['copyTestOutput', undefined, Copy],
    ],
    [
      ['exportPicture', undefined, Image],
      ['exportAnimation', undefined, Film],
      ['copyPicture', 'Mod+Shift+P', Copy],
    ],
    [['quit', 'Mod+Q']],
  ],
  edit: [
    [
      ['undo', 'Mod+Z', Undo2],
      ['redo', 'Mod+Shift+Z Mod+Y', Redo2],
    ],
    [
      ['copyInput', 'Mod+Shift+C', Copy],
      ['copyOutput', 'Mod+Shift+A', Copy],
    ],
    [['cancelSolving', 'Mod+.', CircleStop]],
  ],
  cases: [
    [
      ['newCase', 'Mod+N', Plus],
      ['generate', 'Mod+G', Dices],
      ['duplicate', 'Mod+D', CopyPlus],
      ['rename', 'F2', Pencil],
      ['delete', 'Delete', Trash2],
    ],
    [
      ['previousCase', 'PageUp'],
      ['nextCase', 'PageDown'],
      ['selectAll', 'Mod+A'],
    ],
    [
      ['moveUp', 'Alt+Up'],
      ['moveDown', 'Alt+Down'],
      ['group', 'Mod+Shift+G', Group],
    ],
    [['sortByAnswer'], ['sortBySize'], ['findDuplicates']],
  ],
  design: [
    [
      ['rotate', 'R', RotateCw],
      ['mirror', 'M', FlipVertical2],
      ['border', 'B', SquareDashed],
      ['clear', undefined, Eraser],
    ],
    [
      ['harder', 'Shift+H', TrendingUp],
      ['whatIf', 'W', Thermometer],
    ],
  ],
  view: [
    [],
    [
      ['zoomIn', 'Mod+= =', ZoomIn],
      ['zoomOut', 'Mod+- -', ZoomOut],
      ['zoomFit', 'Mod+0 0', Maximize],
    ],
    [
      ['hideAnswers', 'A', EyeOff],
      ['present', 'F5', Presentation],
    ],
    [['themeSystem'], ['themeLight'], ['themeDark']],
    [['languageSystem'], ['languageEnglish'], ['languageChinese']],
    [['largeTables']],
  ],
  playback: [
    [
      ['toggle', 'Space K', Play],
      ['stepBack', 'Left J', ChevronLeft],
      ['stepForward', 'Right L', ChevronRight],
      ['toStart', 'Home', SkipBack],
      ['toEnd', 'End', SkipForward],
    ],
    [
      ['slower', '['],
      ['faster', ']'],
    ],
    [
      ['hint', 'H', Lightbulb],
      ['restart', 'Shift+R', RotateCcw],
    ],
  ],
  help: [
    [
      ['palette', 'Mod+K', Search],
      ['shortcuts', 'Mod+/ ?'],
      ['about', 'F1', BookOpen],
    ],
  ],
};

const viewCommands = VIEWS.flatMap(({ id, label, icon, commands = [] }, index): Command[] => [
  { id: `view-${id}`, label, icon, menu: 'view', group: 0, shortcuts: [`Mod+${index + 1}`] },
  ...commands,
]);

export const COMMANDS: readonly Command[] = Object.entries(ROWS)
  .flatMap(([menu, groups]) =>
    groups.flatMap((rows, group) =>
      rows.map(([id, keys, icon]): Command => ({
        id,
        label: sayCommand(id),
        menu: menu as MenuName,
        group,
        shortcuts: keys?.split(' '),
        icon,
      })),
    ),
  )
  .concat(viewCommands);

export function commandOf(id: string): Command {
  const command = COMMANDS.find((candidate) => candidate.id === id);
  if (!command) throw new Error(`Unknown command ${id}`);
  return command;
}
