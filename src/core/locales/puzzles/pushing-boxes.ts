import { definePuzzleTexts } from '../puzzle-texts';
import { plural } from '../texts';

export const texts = definePuzzleTexts(
  {
    name: 'Pushing Boxes',
    tagline: 'Push one box to its target in the fewest pushes.',
    description:
      'A maze of rock and floor holds a player, a box and a target. The player steps north, south, west or east, and moves the box by stepping into it; the box cannot be pulled. Bring it to the target with the fewest pushes, and among those ways with the fewest moves in all.',
    mistakes: `Marking only the box’s cell as visited. The box may have to cross a cell twice, with the player on another side.
Keeping the first way found to a state. Ways with equal pushes can differ in their walks.
Letting the player walk through the box on the way round it.
Forgetting the full stop in “Impossible.”, or the empty line after each maze.`,
    howToEdit: 'Paint rock and floor. Drag the player, the box, the target or the corner.',
    howToPlay: 'Use the arrow keys, or click a marked cell.',

    cost: (v: { pushes: number; moves: number }) =>
      `${plural(v.pushes, 'push', 'pushes')}, ${plural(v.moves, 'move')}`,
    lacksPlayer: 'the maze has no player (S)',
    lacksBox: 'the maze has no box (B)',
    lacksTarget: 'the maze has no target (T)',
    walksOut: 'walks out of the maze',
    walksIntoRock: 'walks into rock',
    walksIntoBox: 'is written as a walk, but the box is in the way',
    pushesNothing: 'is written as a push, but the box is not there',
    pushesOut: 'pushes the box out of the maze',
    pushesIntoRock: 'pushes the box into rock',
    boxIsCornered: 'The box is in a corner and cannot be pushed in any direction.',
    boxOutOfReach: 'Rock cuts the player off from the box.',
    targetWalledOff: 'Rock cuts the box off from the target.',

    warehouse: 'Warehouse',
    warehouseNote: 'Most of the work is walking round to the other side of the box.',
    thereAndBack: 'There and back',
    thereAndBackNote:
      'The box crosses a cell twice. A search that marks only the box’s cell says “Impossible.”',
    longWayRound: 'The long way round',
    longWayRoundNote: 'Pushes count first: 3 pushes in 27 moves beat 5 pushes in 17.',
    cornered: 'Cornered',
    corneredNote: 'A box with rock on two adjoining sides never moves again.',
  },
  {
    name: '推箱子',
    tagline: '用最少的推动次数把箱子推到目标。',
    description:
      '迷宫由岩石和空地组成，里面有一个人、一个箱子和一个目标。人可以向北、南、西、东走一格，走向箱子就会推动它，箱子不能拉。求把箱子推到目标的方案：推动次数最少，在此前提下总步数最少。',
    mistakes: `只按箱子所在的格子判重。箱子可能要两次经过同一格，只是人站在另一侧。
只保留最先到达某个状态的走法。推动次数相同时，行走步数可能不同。
绕到箱子另一侧时，让人从箱子上穿了过去。
漏掉“Impossible.”的句点，或每个迷宫之后的空行。`,
    howToEdit: '涂画岩石和空地；拖动人、箱子、目标或右下角。',
    howToPlay: '按方向键，或点击标出的格子。',

    cost: (v) => `推 ${v.pushes} 次，共 ${v.moves} 步`,
    lacksPlayer: '迷宫里没有人（S）',
    lacksBox: '迷宫里没有箱子（B）',
    lacksTarget: '迷宫里没有目标（T）',
    walksOut: '走出了迷宫',
    walksIntoRock: '撞上了岩石',
    walksIntoBox: '写的是行走，但箱子挡在前面',
    pushesNothing: '写的是推动，但前面没有箱子',
    pushesOut: '把箱子推出了迷宫',
    pushesIntoRock: '把箱子推进了岩石',
    boxIsCornered: '箱子卡在死角里，朝哪个方向都推不动。',
    boxOutOfReach: '人被岩石隔开，走不到箱子旁边。',
    targetWalledOff: '箱子和目标被岩石隔开了。',

    warehouse: '仓库',
    warehouseNote: '大部分步数都花在绕到箱子的另一侧。',
    thereAndBack: '去而复返',
    thereAndBackNote: '箱子两次经过同一格。只按箱子位置判重的搜索会输出“Impossible.”',
    longWayRound: '绕远路',
    longWayRoundNote: '先比推动次数：推 3 次走 27 步，胜过推 5 次走 17 步。',
    cornered: '死角',
    corneredNote: '相邻两侧都是岩石的箱子再也推不动了。',
  },
);
