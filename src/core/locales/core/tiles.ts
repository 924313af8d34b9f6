import { defineTexts } from '../texts';

export const texts = defineTexts(
  {
    leavesBoard: 'takes the blank off the board',
    distantTile: 'slides a tile that is not beside the blank',
    wrongParity:
      'The tiles are an odd number of swaps from a solvable position, and no slide changes that parity.',
    tileOrBlank: (v: { most: number; blank: string }) =>
      `a tile from 1 to ${v.most} or the blank “${v.blank}”`,
  },
  {
    leavesBoard: '把空格移出了棋盘',
    distantTile: '要滑动的方块不在空格旁边',
    wrongParity: '当前局面与有解的局面相差奇数次对换，而滑动不会改变这一奇偶性。',
    tileOrBlank: (v) => ` 1 到 ${v.most} 的数字或空格符“${v.blank}”`,
  },
);
