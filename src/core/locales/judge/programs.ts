import { defineTexts } from '../texts';

export const texts = defineTexts(
  {
    missingTool: (v: { names: string }) =>
      `${v.names} was not found. Install it, or give its command in the compiler settings.`,
    noSanitizers: 'Sanitizers need a C or C++ source and a compiler that has them.',
    notAProgram: (v: { name: string }) =>
      `${v.name} is neither an executable nor a C, C++, Python, Java or JavaScript source.`,
    cannotStart: (v: { name: string; cause: string }) =>
      `${v.name} could not be started (${v.cause}).`,
    compilerGaveUp: 'The compiler did not finish within its limits.',
    tooLargeForLuogu: 'Luogu takes at most 50 MB of test data.',
  },
  {
    missingTool: (v) => `找不到 ${v.names}。请先安装，或在编译器设置中填写它的命令。`,
    noSanitizers: '越界检查（sanitizer）只适用于 C 和 C++ 源文件，且需要编译器支持。',
    notAProgram: (v) =>
      `${v.name} 既不是可执行文件，也不是 C、C++、Python、Java 或 JavaScript 源文件。`,
    cannotStart: (v) => `无法启动 ${v.name}（${v.cause}）。`,
    compilerGaveUp: '编译器未能在限制内完成编译。',
    tooLargeForLuogu: '洛谷的测试数据不能超过 50 MB。',
  },
);
