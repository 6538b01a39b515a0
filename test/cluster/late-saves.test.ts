import { afterAll, beforeAll } from 'vitest';
import { testLateSaves } from '../support/server/late-saves-suite.js';
import { startTestServer } from '../support/server/server.js';
import { query, startPostgres } from './services.js';

let postgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.stop());

testLateSaves(async () => {
  const databaseUrl = await postgres.freshDatabase();
  const name = new URL(databaseUrl).pathname.slice(1);
  const run = (text) => query(new URL('postgres', databaseUrl).href, text);
  return {
    server: await startTestServer({ databaseUrl }),
    async takeAway() {
      await run(`alter database ${name} allow_connections false`);
      await run(`select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${name}'`);
    },
    bringBack: () => run(`alter database ${name} allow_connections true`),
  };
});
