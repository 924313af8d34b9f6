import { defineTexts, plural } from '../texts';

export const texts = defineTexts(
  {
    cancel: 'Cancel',
    reading: 'Reading…',
    cannotOpen: 'Could not open it',
    wasRead: (v: { puzzle: string; judge: string; count: number }) =>
      `Read ${plural(v.count, 'case')} of ${v.puzzle} (${v.judge}).`,
    readAs: (v: { puzzle: string }) => `Read as ${v.puzzle}`,
    whichPuzzle: 'Which puzzle is this?',
    whichPuzzleText: 'The text can be read in more than one way.',
    readingDetail: (v: { judge: string; count: number }) =>
      `${v.judge} · ${plural(v.count, 'case')}`,
    useOtherReading: 'Use the other reading',
    unknownPuzzle: (v: { name: string }) => `There is no puzzle “${v.name}”.`,

    saved: (v: { title: string }) => `Saved ${v.title}.`,
    cannotSave: 'Could not save. Your work is still here',
    changedOnDisk: 'The file has changed',
    changedOnDiskText: (v: { title: string }) =>
      `Another program has changed ${v.title} since you opened it.`,
    saveAs: 'Save as…',
    overwrite: 'Overwrite it',
    solvingAll: 'Working out the answers…',
    cannotExport: 'Could not export',
    exported: (v: { count: number }) => `Wrote ${plural(v.count, 'file')}.`,
    copied: 'Copied.',

    restored: 'Your unsaved work is back.',
    setAside: 'Your unsaved work is kept on the start page.',
    goBack: 'Go back to it',
    cannotKeep: 'Could not keep your unsaved work',
    cannotKeepBecause: (v: { cause: string }) =>
      `${v.cause}. Cancel and save it somewhere else, or it will be lost.`,
    loseChanges: 'Lose the changes',
  },
  {
    cancel: '取消',
    reading: '正在读取…',
    cannotOpen: '无法打开',
    wasRead: (v) => `已按“${v.puzzle}”（${v.judge}）读入 ${v.count} 个用例。`,
    readAs: (v) => `改按“${v.puzzle}”读取`,
    whichPuzzle: '这是哪道题？',
    whichPuzzleText: '这段文本有不止一种读法。',
    readingDetail: (v) => `${v.judge} · ${v.count} 个用例`,
    useOtherReading: '改用另一种读法',
    unknownPuzzle: (v) => `没有名为“${v.name}”的题目。`,

    saved: (v) => `已保存 ${v.title}。`,
    cannotSave: '保存失败，你的内容还在',
    changedOnDisk: '文件已被修改',
    changedOnDiskText: (v) => `打开之后，${v.title} 被其他程序修改过。`,
    saveAs: '另存为…',
    overwrite: '覆盖',
    solvingAll: '正在计算答案…',
    cannotExport: '无法导出',
    exported: (v) => `已写入 ${v.count} 个文件。`,
    copied: '已复制。',

    restored: '已恢复未保存的内容。',
    setAside: '未保存的内容已留在起始页。',
    goBack: '返回',
    cannotKeep: '无法暂存未保存的内容',
    cannotKeepBecause: (v) => `${v.cause}。请取消并另存到别处，否则内容会丢失。`,
    loseChanges: '放弃修改',
  },
);
