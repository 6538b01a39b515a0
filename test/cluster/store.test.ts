import { afterAll, beforeAll, describe } from 'vitest';
import { testSharedDatabase } from '../support/server/directory-suite.js';
import { testKeptRooms } from '../support/server/kept-rooms-suite.js';
import { testStore } from '../support/server/store-suite.js';
import { startPostgres } from './services.js';

let postgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.stop());

const freshLocation = async () => ({ databaseUrl: await postgres.freshDatabase() });
describe('PostgreSQL', () => testStore(freshLocation, 'explain'));
describe('servers that share a PostgreSQL database', () => testSharedDatabase(freshLocation));
describe('rooms that are kept in PostgreSQL', () => testKeptRooms(freshLocation, 'explain'));
