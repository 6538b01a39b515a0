import { sql } from 'kysely';
import { testLateSaves } from '../support/server/late-saves-suite.js';
import { startTestServer } from '../support/server/server.js';

testLateSaves(async () => {
  const server = await startTestServer();
  const db = await server.services.archive.store.database();
  return {
    server,
    takeAway: () => sql`pragma query_only = on`.execute(db),
    bringBack: () => sql`pragma query_only = off`.execute(db),
  };
});
