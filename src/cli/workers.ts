import { join } from 'node:path';
import { Pool } from '@engine/pool/pool';

/** Lends a pool for the length of some work. */
export async function withPool<Result>(work: (pool: Pool) => Promise<Result>): Promise<Result> {
  const pool = new Pool(join(__dirname, 'worker.cjs'));
  try {
    return await work(pool);
  } finally {
    await pool.close();
  }
}
