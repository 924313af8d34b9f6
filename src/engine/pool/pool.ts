import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { Refusal } from '@core/locales/phrase';
import { Cancelled, fromFailure, sayFailure } from '@core/protocol/failure';
import { defaultTableFolder } from '../tables/table-folder';
import { TableRegistry } from '../tables/table-registry';
import type { Job } from './job';
import type { FromWorker, ToWorker, WorkerSetup } from './messages';

export interface RunOptions<Batch> {
  /** Interactive jobs never wait behind batch jobs. The default is `batch`. */
  readonly priority?: 'interactive' | 'batch';
  /** Aborting rejects with `Cancelled` at once; nothing of the job arrives afterwards. */
  readonly signal?: AbortSignal;
  onBatch?(batch: Batch): void;
}

interface Task extends RunOptions<unknown> {
  readonly message: ToWorker;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

interface Thread {
  readonly worker: Worker;
  readonly cancelFlag: Int32Array;
  task?: Task;
  forcedStop?: NodeJS.Timeout;
}

const MOST_INTERACTIVE = 4;
const MILLISECONDS_TO_OBEY_CANCEL = 1000;
/** All threads of Electron share one heap: without a limit, one worker could abort the app. */
const RESOURCE_LIMITS = { maxOldGenerationSizeMb: 768, stackSizeMb: 4 };

/** Warm worker threads that run jobs. Threads start when needed, and a dead one is replaced. */
export class Pool {
  /** How many batch jobs run at once. */
  readonly lanes = availableParallelism();
  private readonly threads = new Set<Thread>();
  private readonly tables = new TableRegistry();
  private waiting: Task[] = [];

  constructor(
    private readonly workerPath: string,
    private readonly tableFolder = defaultTableFolder(),
  ) {}

  run<Request, Result, Batch>(
    job: Job<Request, Result, Batch>,
    request: Request,
    options: RunOptions<Batch> = {},
  ): Promise<Result> {
    const { signal } = options;
    if (signal?.aborted) return Promise.reject(new Cancelled());
    let cancel: () => void;
    return new Promise<Result>((resolve, reject) => {
      const message = { type: 'job', name: job.name, request } as const;
      const task: Task = { priority: 'batch', ...options, message, resolve, reject };
      cancel = () => this.cancel(task);
      signal?.addEventListener('abort', cancel);
      this.waiting.push(task);
      this.dispatch();
    }).finally(() => signal?.removeEventListener('abort', cancel));
  }

  /** Starts a thread ahead of the first job. */
  warmUp(): void {
    if (this.threads.size === 0) this.spawn();
  }

  async close(): Promise<void> {
    const threads = [...this.threads];
    for (const task of [...this.waiting, ...threads.map(({ task }) => task)]) {
      task?.reject(new Cancelled());
    }
    this.waiting = [];
    await Promise.all(threads.map(({ worker }) => worker.terminate()));
  }

  private dispatch(): void {
    this.waiting = this.waiting.filter((task) => {
      const threads = [...this.threads];
      const alike = threads.filter((thread) => thread.task?.priority === task.priority).length;
      if (alike >= (task.priority === 'batch' ? this.lanes : MOST_INTERACTIVE)) return true;

      // Interactive jobs take the oldest idle thread and batches the newest, so each stays warm.
      const idle = threads.filter((thread) => !thread.task);
      const thread = idle.at(task.priority === 'batch' ? -1 : 0) ?? this.spawn();
      thread.task = task;
      Atomics.store(thread.cancelFlag, 0, 0);
      thread.worker.ref();
      thread.worker.postMessage(task.message);
      return false;
    });
  }

  private cancel(task: Task): void {
    task.reject(new Cancelled());
    this.waiting = this.waiting.filter((other) => other !== task);
    const thread = [...this.threads].find((candidate) => candidate.task === task);
    if (!thread) return;
    Atomics.store(thread.cancelFlag, 0, 1);
    thread.forcedStop = setTimeout(() => {
      // At once, so that no job goes to it while it dies.
      this.threads.delete(thread);
      void thread.worker.terminate();
    }, MILLISECONDS_TO_OBEY_CANCEL);
  }

  private spawn(): Thread {
    const cancelFlag = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    const workerData: WorkerSetup = { cancelFlag, tableFolder: this.tableFolder };
    const worker = new Worker(this.workerPath, { workerData, resourceLimits: RESOURCE_LIMITS });
    const thread: Thread = { worker, cancelFlag };
    let lastError: Error | undefined;
    worker.on('message', (message: FromWorker) => this.receive(thread, message));
    worker.on('error', (error) => (lastError = error));
    worker.on('exit', (code) => {
      const message = lastError?.message ?? `exit ${code}`;
      thread.task?.reject(new Refusal(sayFailure('workerDied', { message })));
      this.threads.delete(thread);
      this.release(thread);
    });
    worker.unref();
    this.threads.add(thread);
    return thread;
  }

  private receive(thread: Thread, message: FromWorker): void {
    const { task, worker } = thread;
    switch (message.type) {
      case 'batch':
        if (!task?.signal?.aborted) task?.onBatch?.(message.batch);
        return;
      case 'claim':
        worker.postMessage({ type: 'claim', claim: this.tables.claim(message.table, thread) });
        return;
      case 'built':
        this.tables.add(message.table, message.memory);
        return;
      case 'done':
        task?.resolve(message.result);
        break;
      case 'failed':
        task?.reject(fromFailure(message.failure));
    }
    this.release(thread);
  }

  private release(thread: Thread): void {
    clearTimeout(thread.forcedStop);
    thread.task = undefined;
    thread.worker.unref();
    this.tables.withdraw(thread);
    this.dispatch();
  }
}
