import { afterEach, describe, expect, test } from 'vitest';
import { offerCourse } from '../../server/store/days.js';
import { playerOf } from '../../server/store/players.js';
import { PLAIN_TERMS } from '../../shared/formats/daily.js';
import { DAY_MS } from '../../shared/base/days.js';
import { CORRIDOR, linkOf } from '../support/levels.js';
import { partyOf, START } from '../support/party.js';
import { DAY, NOON_MS } from '../support/server/records.js';
import { LOOK, newProfile, post, startTestServer } from '../support/server/server.js';

const FOGGED = { ...PLAIN_TERMS, fog: true };
const MAZE = linkOf('S.....................E', '.######################', '.......................');

function fogRoom(day = '1970-01-01') {
  const settings = { customMaze: MAZE, fog: true, maxRacers: 1 };
  return partyOf(2, settings, { opening: { format: { name: 'daily', day, terms: FOGGED }, isSolo: true } });
}

function giveUp(party, player) {
  player.ask(START);
  party.run(3500);
  player.ask({ type: 'role', role: 'spectator' });
  party.runUntil(() => player.session.results);
}

const seesMaze = ({ session: { results } }) =>
  results.level.tiles !== '' || results.rows.some(({ route }) => route !== '');

describe("the results of the day's hidden maze", () => {
  test('show it to the finisher, and not to a watcher or a latecomer', () => {
    const [party, player, watcher] = fogRoom();
    party.race(player);
    expect([player, watcher, party.join()].map(seesMaze)).toEqual([true, false, false]);
  });

  test('do not show it to someone who gave up, even after a reload', () => {
    const [party, player] = fogRoom();
    giveUp(party, player);
    expect(seesMaze(player)).toBe(false);
    party.move(true);
    expect(seesMaze(player)).toBe(false);
  });

  test('show it to anyone once the day is over', () => {
    const [party, player, watcher] = fogRoom('1969-12-31');
    giveUp(party, player);
    expect([player, watcher].map(seesMaze)).toEqual([true, true]);
  });
});

describe('the archive', () => {
  let server, dateMs;
  afterEach(() => server.close());

  async function serve(terms) {
    dateMs = NOON_MS;
    server = await startTestServer({}, { dateMs: () => dateMs });
    const db = await server.services.archive.store.database();
    await offerCourse(db, { day: DAY, maze: MAZE, terms, parTicks: 220 });
  }

  /** Stores a real run in the name of a new profile. */
  async function store(id, play, { day = DAY, maze } = {}) {
    const [party, player] = fogRoom(day);
    const profile = newProfile();
    party.room.members[0].player = playerOf(profile);
    play(party, player);
    const [record] = party.records;
    await server.services.archive.save({
      ...record,
      id,
      finishedMs: dateMs,
      file: { ...record.file, ...(maze && { maze }) },
    });
    return profile;
  }

  const finish = (party, player) => party.race(player);
  const ask = (path, body) => post(server.url, path, JSON.stringify(body));
  async function opens(id, profile) {
    const path = `api/replays/${id}`;
    const answer = profile ? await ask(path, { profile }) : await (await fetch(server.url + path)).json();
    return answer.error ?? answer.maze !== undefined;
  }

  test('gives a replay of the hidden maze only to those who have finished it, until the day is over', async () => {
    await serve(FOGGED);
    const winner = await store('won', finish);
    const quitter = await store('quit', (party, player) => {
      player.ask(START);
      party.runUntil(() => player.session.results);
    });
    const practiser = await store('paused', (party, player) => {
      player.ask(START);
      player.session.pause();
      player.ask({ type: 'unpause' });
      party.finish([player]);
    });
    const relaxed = await store('relaxed', (party, player) => {
      player.ask({ type: 'pace', relaxed: true });
      finish(party, player);
    });
    const viewers = [undefined, newProfile(), quitter, winner, practiser, relaxed];
    for (const id of ['won', 'quit', 'paused'])
      expect(await Promise.all(viewers.map((profile) => opens(id, profile)))).toEqual([
        'maze-hidden',
        'maze-hidden',
        'maze-hidden',
        true,
        true,
        true,
      ]);
    dateMs += DAY_MS / 2;
    expect(await opens('won')).toBe(true);
  });

  test("hides that maze whichever room it was raced in, and no other, and another day's finish is no key", async () => {
    await serve(FOGGED);
    const yesterdays = await store('copy', finish, { day: '1969-12-31' });
    await store('other', finish, { day: '1969-12-31', maze: CORRIDOR });
    expect([await opens('copy', yesterdays), await opens('other')]).toEqual(['maze-hidden', true]);
  });

  test('hides nothing on a day without fog', async () => {
    await serve(PLAIN_TERMS);
    await store('won', finish);
    expect(await opens('won')).toBe(true);
  });

  test("puts a player's new name on their own entry and no other, and refuses a bad one", async () => {
    await serve(PLAIN_TERMS);
    const profile = await store('first', finish);
    await store('second', finish);
    expect((await ask('api/name', { profile, name: 'Newt', look: LOOK })).status).toBe(200);
    expect((await ask('api/name', { profile, name: 'x'.repeat(99), look: LOOK })).error).toBe('bad-message');
    const { top, mine } = await ask('api/board', { profile });
    expect([mine.name, top.map(({ name }) => name).toSorted()]).toEqual(['Newt', ['Guest', 'Newt']]);
  });
});
