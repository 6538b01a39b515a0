import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { readConfig } from '../../../server/config.js';
import { isMadeUp } from '../../../server/engine/room/moderation/made-up-names.js';
import { builtPages } from '../../../server/net/pages.js';
import { range } from '../../../shared/base/lists.js';
import { linkOf } from '../../support/levels.js';
import { ask, runRound } from '../../support/server/evening.js';
import { scratchFolder, startBuiltServer } from '../../support/server/process.js';
import { DAY, NOON_MS } from '../../support/server/records.js';
import { buildOf, LOOK, newProfile, startTestServer, until } from '../../support/server/server.js';

const CUP = { mode: 'party', rounds: 2, keys: 1, powers: false, customMaze: linkOf('S.K.E') };
const IN_ROOM = 'appearance banned chat given join late program reconnect room sofa title'.split(' ');

/** No id, code or packed maze has a colon, so none can look like one of these. */
const marked = (what) => `zq:${what}`;
const markersIn = (data) =>
  [...new Set(Array.from(JSON.stringify(data).matchAll(/zq:([a-z]+)/g), ([, what]) => what))].toSorted();

async function serve(settings) {
  const parts = { pages: () => builtPages('dist/client', '/'), dateMs: () => NOON_MS };
  const server = await startTestServer(settings, parts);
  const build = await buildOf(server.url);
  let closing;
  const close = () => (closing ??= server.close());
  onTestFinished(close);
  async function enter({ code }, { profile = newProfile(), ...hello } = {}) {
    const tab = await server.join({ code, socketPath: 'socket/main/' }, { build, profile, ...hello });
    expect(tab.outcome).toBe('welcome');
    await tab.next('room');
    let pings = 0;
    /** Resolves once the room has seen to it, and this tab has heard all that came before. */
    async function tell(intent) {
      const sentMs = ++pings + 1000;
      if (intent) tab.send(intent);
      tab.send({ type: 'ping', sentMs });
      await until(() => tab.heard.some((message) => message.sentMs === sentMs));
    }
    return { ...tab, profile, id: tab.greeting.id, tell };
  }
  return { ...server, enter, close };
}

/** A cup in which guests type into everything that they can. `midway` runs once they have typed the first half. */
async function playLesson(server, midway = async () => {}) {
  const address = await server.createRoom(CUP);
  const teacher = await server.enter(address, { name: 'Teacher' });
  const rude = await server.enter(address, { name: marked('join') });
  const screen = await server.enter(address, { isScreen: true });
  const round = (racers) => runRound(server, address, teacher, racers);
  const banned = await server.enter(address, { name: marked('banned') });
  await round([rude, banned, teacher]);
  await teacher.tell({ type: 'kick', member: banned.id, ban: true });
  await teacher.tell({ type: 'promote', member: rude.id });
  await rude.tell({ type: 'group', change: { name: 'rename', to: marked('room') } });
  await rude.tell({ type: 'rename', member: teacher.id, name: marked('given') });
  await rude.tell({ type: 'add-maze', maze: linkOf('S.K..E'), title: marked('title') });
  await rude.tell({ type: 'promote', member: teacher.id });
  await rude.tell({ type: 'chat', text: marked('chat') });

  await midway(teacher);
  await screen.tell();
  const db = await server.services.archive.store.database();
  const before = (await db.selectFrom('replays').select('id').execute()).map(({ id }) => id);
  // What came before the switch is not what it promises, so the search starts at its first word.
  const from = [teacher, screen].map(({ heard }) =>
    Math.max(
      0,
      heard.findIndex(({ type }, at) => type === 'corrections' && heard[at + 1]?.room?.classroom === 'on'),
    ),
  );

  const late = await server.enter(address, { name: marked('late') });
  const sofa = await server.enter(address, { name: marked('sofa'), profile: late.profile, sofa: 1 });
  const program = await server.enter(address, { name: marked('program'), isProgram: true });
  await late.tell({ type: 'appearance', name: marked('appearance'), look: LOOK });
  await late.tell({ type: 'chat', text: marked('chat') });
  await round([rude, late, sofa, program, teacher]);
  await server.enter(address, { name: marked('reconnect'), profile: rude.profile, seat: rude.greeting.seat });
  for (const tab of [teacher, screen, late]) await tab.tell({ type: 'resync' });
  await server.services.keeper.flush();
  const { id } = server.manager.rooms.get(address.code).phase.replay;
  const heard = [teacher.heard.slice(from[0]), screen.heard.slice(from[1]), late.heard, program.heard];
  return { address, teacher, rude, heard, id, before };
}

/** Every answer that could name anyone. */
async function served({ url }, { profile }, { code }, id, replayIds = [id]) {
  const read = async (path, body) => {
    const post = {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    };
    const response = await fetch(url + path, body && post);
    expect(response.status, path).toBe(200);
    return [path, await response.text()];
  };
  const pages = [`r/${code}`, `r/${code}/screen`, `cup/${id}`, `api/cups/${id}`, 'daily'];
  const replays = replayIds.flatMap((each) => [`replay/${each}`, `api/replays/${each}`]);
  return Object.fromEntries(
    await Promise.all([
      ...[...pages, ...replays].map((path) => read(path)),
      ...['api/rooms/mine', 'api/cups', 'api/runs', 'api/board', `api/replays/${id}`].map((path) =>
        read(path, { profile }),
      ),
      read('api/rooms/daily', { profile, code }),
      read('api/rooms/find', { code }),
    ]),
  );
}

async function stored({ services }, id) {
  const db = await services.archive.store.database();
  const { gzipped } = await db
    .selectFrom('replays')
    .select('gzipped')
    .where('id', '=', id)
    .executeTakeFirst();
  const cups = await Promise.all(
    ['cups', 'cup_parts'].map((table) => db.selectFrom(table).selectAll().execute()),
  );
  return [String(gunzipSync(gzipped)), cups];
}

test('with the switch off, what guests type reaches screens, answers, previews and the store', async () => {
  const server = await serve();
  const { address, teacher, heard, id } = await playLesson(server);
  expect(markersIn(heard)).toEqual(IN_ROOM);
  const answers = await served(server, teacher, address, id);
  for (const path of [
    `cup/${id}`,
    `api/cups/${id}`,
    `replay/${id}`,
    `api/replays/${id}`,
    'api/rooms/mine',
    'api/cups',
  ])
    expect(markersIn(answers[path]), path).not.toEqual([]);
  expect(markersIn(await stored(server, id))).toEqual(
    expect.arrayContaining(['join', 'program', 'room', 'sofa']),
  );
});

test('with the switch on, none of it does, and nothing leads to the round from before', async () => {
  const server = await serve();
  const { address, teacher, heard, id, before } = await playLesson(server, (host) =>
    host.tell({ type: 'classroom', isOn: true }),
  );
  const answers = await served(server, teacher, address, id);
  expect(markersIn([heard, answers, await stored(server, id)])).toEqual([]);
  expect(JSON.stringify([heard, answers[`api/cups/${id}`]])).not.toContain(before[0]);
});

test('a classroom server masks what was stored before it was one, and loses none of it', async () => {
  const dataDir = scratchFolder();
  const first = await serve({ dataDir });
  const { address, rude, id, before } = await playLesson(first);
  const { archive, players } = first.services;
  await archive.todaysCourse();
  const daily = {
    day: DAY,
    player: await players.behind(rude.profile),
    name: marked('board'),
    look: LOOK,
    ticks: 900,
  };
  await archive.save({ id: 'daily', file: await archive.replayFile(id), runs: [], daily });
  const everything = (server) => served(server, rude, address, id, [id, ...before, 'daily']);
  const typed = markersIn(await everything(first));
  expect(typed).toEqual(expect.arrayContaining(['banned', 'board', 'join', 'room']));
  await first.close();

  const classroom = await serve({ dataDir, classroom: true });
  await ask(classroom, 'api/name', { profile: rude.profile, name: marked('renamed'), look: LOOK });
  const answers = await everything(classroom);
  expect(markersIn(answers)).toEqual([]);
  const tabs = [];
  for (const room of [{ solo: true }, { stage: 0 }, { daily: true }]) {
    tabs.push(
      await classroom.enter(await classroom.createRoom({}, room), {
        name: marked('alone'),
        profile: rude.profile,
      }),
    );
    await tabs.at(-1).tell({ type: 'start', sameMaze: false });
  }
  const { name } = JSON.parse(answers['api/board']).mine;
  for (const { room } of tabs) expect(room).toMatchObject({ classroom: 'fixed', members: [{ name }] });
  expect(JSON.parse(answers[`api/replays/${id}`]).racers[1].name).toBe(name);
  expect(
    markersIn(
      [...tabs, await classroom.enter(address, { name: marked('reconnect'), profile: rude.profile })].map(
        ({ heard }) => heard,
      ),
    ),
  ).toEqual([]);
  await classroom.close();

  expect(markersIn(await everything(await serve({ dataDir })))).toEqual(typed);
});

test('a race that is still waiting for the database when the switch goes on is stored with made-up names', async () => {
  const server = await serve();
  const { archive, saver } = server.services;
  const address = await server.createRoom({ ...CUP, rounds: 1 });
  const [teacher, rude] = [
    await server.enter(address),
    await server.enter(address, { name: marked('join') }),
  ];
  archive.save = () => Promise.reject(new Error('The database is away.'));
  await runRound(server, address, teacher, [rude, teacher]);
  await teacher.tell({ type: 'classroom', isOn: true });
  delete archive.save;
  const { phase } = server.manager.rooms.get(address.code);
  await until(() => saver.retry().then(() => phase.replay.name === 'saved'));
  const { racers } = await archive.replayFile(phase.replay.id);
  expect(racers.map(({ name }) => isMadeUp(name))).toEqual([true, true]);
});

test('the default limits seat a teacher, a big screen and 30 pupils with a program each, all at one address', async () => {
  const server = await serve({ classroom: true });
  const address = await server.createRoom();
  const teacher = await server.enter(address);
  await server.enter(address, { isScreen: true });
  const arrive = async (isProgram) => {
    expect(await ask(server, 'api/rooms/find', { code: address.code })).toMatchObject({ status: 200 });
    await (await server.enter(address, { isProgram })).tell({ type: 'new-to', modes: [] });
  };
  await Promise.all(range(60).map((number) => arrive(number % 2 === 0)));
  await teacher.tell();
  expect(new Set(teacher.room.members.map(({ name }) => name)).size).toBe(61);
});

test.each([
  [{ args: ['--classroom'] }, true],
  [{ env: { CLASSROOM: 'true' } }, true],
  [{ env: { CLASSROOM: 'false' } }, false],
])('started with %j, its being a classroom is %s', async (options, isClassroom) => {
  const server = await startBuiltServer(options);
  onTestFinished(() => server.stop());
  expect((await (await fetch(server.url)).text()).includes('<meta name="classroom">')).toBe(isClassroom);
});

test('a value that is neither on nor off is refused', () => {
  expect(() => readConfig({ classroom: 'maybe' })).toThrow('--classroom (CLASSROOM) must be on or off.');
});
