import { defineTexts, plural } from '../texts';

export const texts = defineTexts(
  {
    valid: (v: { count: number; judge: string }) =>
      `valid for ${v.judge}: ${plural(v.count, 'case')}`,
    unknownProfile: (v: { profile: string; known: string }) =>
      `This format has no profile “${v.profile}”. Its profiles are: ${v.known}.`,
    wrote: (v: { count: number; folder: string }) =>
      `Wrote ${plural(v.count, 'file')} to ${v.folder}`,
    stats: (v: {
      method: string;
      expanded: number;
      generated: number;
      peakFrontier: number;
      probed: number;
      milliseconds: string;
    }) =>
      `${v.method}: expanded ${v.expanded}, generated ${v.generated}, peak frontier ${v.peakFrontier}${v.probed ? `, inner states ${v.probed}` : ''}, ${v.milliseconds} ms`,
    buildingTables: (v: { percent: number }) => `Building tables: ${v.percent}%`,
    noElectron:
      'The window needs Electron, which could not be installed. Set ELECTRON_MIRROR to a mirror that you can reach.',
  },
  {
    valid: (v) => `符合 ${v.judge} 的要求：${v.count} 个用例`,
    unknownProfile: (v) => `此格式没有“${v.profile}”类型。可用的类型：${v.known}。`,
    wrote: (v) => `已将 ${v.count} 个文件写入 ${v.folder}`,
    stats: (v) =>
      `${v.method}：扩展 ${v.expanded}，生成 ${v.generated}，待扩展峰值 ${v.peakFrontier}${v.probed ? `，内层状态 ${v.probed}` : ''}，${v.milliseconds} 毫秒`,
    buildingTables: (v) => `正在建表：${v.percent}%`,
    noElectron: '窗口需要 Electron，但未能安装。请把 ELECTRON_MIRROR 设为可以访问的镜像。',
  },
);
