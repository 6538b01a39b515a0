import { afterAll, beforeAll, describe } from 'vitest';
import { testStore } from '../support/store-suite.js';
import { startPostgres } from './services.js';

let postgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.stop());

describe('PostgreSQL', () =>
  testStore(async () => ({ databaseUrl: await postgres.freshDatabase() }), 'explain'));
