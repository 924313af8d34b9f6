import { defineTexts, plural } from '../texts';

export const texts = defineTexts(
  {
    tagline: 'Draw a case, watch it solved, and find out why your program is wrong.',
    bringYourOwn: 'Drop a judge file, a folder or a zip here, or paste a sample.',
    recentFiles: 'Recent files',
    unsavedWork: 'Unsaved work',
    caseCount: (v: { count: number }) => plural(v.count, 'case'),
    discard: 'Discard',
    discardQuestion: (v: { title: string }) => `Discard the unsaved work on ${v.title}?`,
    unsaved: 'Not saved yet',
    views: 'Views',
    export: 'Export',
    settings: 'Language, theme and help',
  },
  {
    tagline: '画出用例，观看求解，找出程序错在哪里。',
    bringYourOwn: '把评测数据、文件夹或压缩包拖到这里，也可以直接粘贴样例。',
    recentFiles: '最近的文件',
    unsavedWork: '未保存的内容',
    caseCount: (v) => `${v.count} 个用例`,
    discard: '丢弃',
    discardQuestion: (v) => `要丢弃“${v.title}”中未保存的内容吗？`,
    unsaved: '尚未保存',
    views: '视图',
    export: '导出',
    settings: '语言、主题与帮助',
  },
);
