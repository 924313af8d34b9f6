import { defineTexts } from '../texts';

export const texts = defineTexts(
  {
    rows: 'Rows',
    columns: 'Columns',
    side: 'Side',
    tools: 'Tools',
    board: (v: { puzzle: string; caption: string }) => `${v.puzzle} board, ${v.caption}`,
    keyboardHelp: 'Arrow keys move the cursor. Enter acts, picks up and puts down; Escape cancels.',
    cursorAt: (v: { row: number; column: number }) => `row ${v.row}, column ${v.column}`,
    pickedUp: 'Picked up',
    putDown: 'Put down',
  },
  {
    rows: '行',
    columns: '列',
    side: '边长',
    tools: '工具',
    board: (v) => `${v.puzzle}的棋盘，${v.caption}`,
    keyboardHelp: '方向键移动光标；回车键操作、拿起或放下；Esc 取消。',
    cursorAt: (v) => `第 ${v.row} 行第 ${v.column} 列`,
    pickedUp: '已拿起',
    putDown: '已放下',
  },
);
