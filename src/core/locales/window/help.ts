import { defineTexts } from '../texts';

export const texts = defineTexts(
  {
    mistakes: 'Common mistakes',
    commands: 'Commands',
    noMatch: 'No command that works here has that name.',
    onTheBoard: 'On the board',
    moveCursor: 'Move the cursor',
    longStride: 'Move it by ten',
    press: 'Paint, pick up or put down',
    cancelGesture: 'Cancel the gesture',
    chooseTool: 'Choose a tool',
    turn: 'Turn a digit',
  },
  {
    mistakes: '常见错误',
    commands: '命令',
    noMatch: '当前没有这个名称的命令。',
    onTheBoard: '棋盘上',
    moveCursor: '移动光标',
    longStride: '一次移动十格',
    press: '涂画、拿起或放下',
    cancelGesture: '取消当前操作',
    chooseTool: '选择工具',
    turn: '拨动数字',
  },
);
