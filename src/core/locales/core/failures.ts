import { defineTexts, plural } from '../texts';

export const texts = defineTexts(
  {
    inFile: (v: { file: string; cause: string }) => `${v.file}: ${v.cause}`,
    readAs: (v: { puzzle: string; cause: string }) => `${v.cause} (read as ${v.puzzle})`,
    unexpected: (v: { message: string }) => `something unexpected happened (${v.message})`,
    workerDied: (v: { message: string }) => `the solver stopped unexpectedly (${v.message})`,
    ENOENT: 'there is no such file or folder',
    EACCES: 'permission is denied; the file or its folder may be read-only',
    EPERM: 'the system does not permit this; the file may be read-only or in use',
    EROFS: 'the disk is read-only',
    ENOSPC: 'the disk is full',
    EDQUOT: 'the disk quota is used up',
    EISDIR: 'this is a folder, not a file',
    ENOTDIR: 'part of the path is not a folder',
    EBUSY: 'another program is using the file',

    limit_time: 'the search ran out of time',
    limit_memory: 'the search ran out of memory',
    limit_steps: 'the search ran out of steps',
    limit_cancelled: 'the search was cancelled',
    withBound: (v: { cause: string; bound: number }) =>
      `${v.cause}; a solution needs at least ${v.bound}`,
    unsettledCase: (v: { name: string; cause: string }) =>
      `${v.name} has no answer yet: ${v.cause}`,
    draftCase: (v: { name: string; cause: string }) => `${v.name} is incomplete: ${v.cause}`,

    suiteNotJson: (v: { found: string }) =>
      `the suite is damaged: “${v.found}” is not valid JSON here`,
    suiteCutShort: 'the suite is damaged: it ends too early',
    suiteDamaged: (v: { place: string }) => `the suite is damaged at ${v.place}`,
    suiteTooNew: (v: { version: number }) =>
      `the suite has format version ${v.version}, which needs a newer Searchlight`,
    otherPuzzle: (v: { found: string; wanted: string }) =>
      `the suite is for ${v.found}, not for ${v.wanted}`,
    answerCount: (v: { found: number; wanted: number }) =>
      `the answer file beside it holds ${plural(v.found, 'answer')} for ${plural(v.wanted, 'case')}`,
    unreadText: 'its typed text does not read as one case yet',
    noInputFiles: 'it holds no .in, .txt or .searchlight file',
    zipDamaged: 'the zip file is damaged, or packed in a way that cannot be read',
    tooMuchData: (v: { mebibytes: number }) =>
      `together the files hold more than ${v.mebibytes} MiB`,
  },
  {
    inFile: (v) => `${v.file}：${v.cause}`,
    readAs: (v) => `${v.cause}（按“${v.puzzle}”读取）`,
    unexpected: (v) => `发生了意外错误（${v.message}）`,
    workerDied: (v) => `求解器意外停止（${v.message}）`,
    ENOENT: '文件或文件夹不存在',
    EACCES: '没有权限，文件或所在文件夹可能是只读的',
    EPERM: '系统不允许此操作，文件可能是只读的或正被占用',
    EROFS: '磁盘是只读的',
    ENOSPC: '磁盘已满',
    EDQUOT: '磁盘配额已用完',
    EISDIR: '这是文件夹，不是文件',
    ENOTDIR: '路径中有一段不是文件夹',
    EBUSY: '文件正被其他程序占用',

    limit_time: '搜索超出了时间上限',
    limit_memory: '搜索超出了内存上限',
    limit_steps: '搜索超出了步数上限',
    limit_cancelled: '搜索已取消',
    withBound: (v) => `${v.cause}；已证明答案至少为 ${v.bound}`,
    unsettledCase: (v) => `${v.name} 尚无答案：${v.cause}`,
    draftCase: (v) => `${v.name} 还不完整：${v.cause}`,

    suiteNotJson: (v) => `用例集已损坏：此处的“${v.found}”不是合法的 JSON`,
    suiteCutShort: '用例集已损坏：内容不完整',
    suiteDamaged: (v) => `用例集在 ${v.place} 处损坏`,
    suiteTooNew: (v) => `用例集的格式版本为 ${v.version}，需要更新的 Searchlight`,
    otherPuzzle: (v) => `这个用例集属于 ${v.found}，而不是 ${v.wanted}`,
    answerCount: (v) => `旁边的答案文件有 ${v.found} 个答案，而用例有 ${v.wanted} 个`,
    unreadText: '输入的文本还不能读成一个用例',
    noInputFiles: '其中没有 .in、.txt 或 .searchlight 文件',
    zipDamaged: '压缩包已损坏，或使用了不支持的压缩方式',
    tooMuchData: (v) => `这些文件合计超过了 ${v.mebibytes} MiB`,
  },
);
