import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { toFailure } from '@core/protocol/failure';
import { Budget } from '@core/search/budget';
import { TableStore, type Claim } from '../tables/table-store';
import type { Job, JobContext } from './job';
import type { FromWorker, ToWorker, WorkerSetup } from './messages';

const jobs = import.meta.glob<Job>(['../jobs/*.ts', '!**/*.test.ts'], { import: 'job' });
const port = parentPort as MessagePort;
const { cancelFlag, tableFolder } = workerData as WorkerSetup;
const send = (message: FromWorker): void => port.postMessage(message);

let answerClaim: (claim: Claim) => void;
const store = new TableStore(tableFolder, {
  claim: (table) =>
    new Promise((resolve) => {
      answerClaim = resolve;
      send({ type: 'claim', table });
    }),
  share: (table, memory) => send({ type: 'built', table, memory }),
});

const context: JobContext<unknown> = {
  emit: (batch) => send({ type: 'batch', batch }),
  isCancelled: () => Atomics.load(cancelFlag, 0) !== 0,
  budget: (options) => new Budget({ ...options, cancelFlag }),
  tables: (specs, budget) => store.obtain(specs, budget),
};

async function run(name: string, request: unknown): Promise<void> {
  try {
    const job = await jobs[`../jobs/${name}.ts`]();
    send({ type: 'done', result: await job.run(request, context) });
  } catch (error) {
    send({ type: 'failed', failure: toFailure(error) });
  }
}

port.on('message', (message: ToWorker) => {
  if (message.type === 'claim') answerClaim(message.claim);
  else void run(message.name, message.request);
});
