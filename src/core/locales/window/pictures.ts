import { defineTexts } from '../texts';

export const texts = defineTexts(
  {
    recording: 'Making the GIF',
    frames: (v: { done: number; count: number }) => `Frame ${v.done} of ${v.count}`,
    cancel: 'Cancel',
    saved: (v: { name: string }) => `Saved ${v.name}`,
    savedSampled: (v: { name: string; shown: string; steps: string }) =>
      `Saved ${v.name}, which shows ${v.shown} of the ${v.steps} steps, evenly spaced`,
    copied: 'Copied the picture',
    filmChanged: 'The board changed while the GIF was being made. Export it again',
    leave: 'Stop presenting',
  },
  {
    recording: '正在生成 GIF',
    frames: (v) => `第 ${v.done} 帧，共 ${v.count} 帧`,
    cancel: '取消',
    saved: (v) => `已保存 ${v.name}`,
    savedSampled: (v) => `已保存 ${v.name}，从 ${v.steps} 步中等间隔选取了 ${v.shown} 步`,
    copied: '已复制图片',
    filmChanged: '生成 GIF 期间棋盘发生了变化，请重新导出',
    leave: '退出演示',
  },
);
