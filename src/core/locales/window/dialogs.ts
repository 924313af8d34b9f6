import { defineTexts } from '../texts';

export const texts = defineTexts(
  {
    files: 'Choose files',
    folder: 'Choose a folder',
    save: 'Save as',
    cancel: 'Cancel',
    close: 'Close',
    replace: 'Replace',
    replaceFiles: (v: { first: string; count: number }) =>
      v.count === 1
        ? `${v.first} is already there. Replace it?`
        : `${v.first} and ${v.count - 1} more are already there. Replace them?`,
  },
  {
    files: '选择文件',
    folder: '选择文件夹',
    save: '另存为',
    cancel: '取消',
    close: '关闭',
    replace: '替换',
    replaceFiles: (v) =>
      v.count === 1
        ? `${v.first} 已存在，要替换吗？`
        : `${v.first} 等 ${v.count} 个文件已存在，要替换吗？`,
  },
);
