import { defineTexts, plural } from '../texts';

export const texts = defineTexts(
  {
    input: 'Input',
    format: 'The judge’s format',
    several: (v: { count: number }) => `This text holds ${plural(v.count, 'case')}.`,
    addAsCases: 'Add them',
    revert: 'Revert',
  },
  {
    input: '输入',
    format: '评测格式',
    several: (v) => `这段文本有 ${v.count} 个用例。`,
    addAsCases: '全部添加',
    revert: '还原',
  },
);
