import assert from 'node:assert/strict';
import { roomInfo } from '../../server/engine/room/info.js';
import { controllerId } from '../../server/engine/room/room.js';
import { roundSettings } from '../../server/engine/room/round/plan.js';
import { TWIST_NAMES } from '../../shared/formats/cup/twists.js';
import { MODE_NAMES } from '../../shared/modes/settings.js';
import { HELP, LAST_ACTION, POWER } from '../../shared/race/commands.js';
import { HELP_NAMES } from '../../shared/race/helps.js';
import { viewFor } from '../../shared/race/view.js';
import { between, chance, pick, seedRandom } from '../../shared/base/random.js';
import { WORLD_NAMES } from '../../shared/maze/worlds.js';
import { OBSTACLE_COURSE } from './courses.js';
import { linkOf } from './levels.js';
import { Party } from './party.js';
import { Scorekeeper } from './scorekeeper.js';
import { heldPower } from '../../shared/mechanics/powers/meter.js';

const STORM_MS = 25_000;
const MOST_GUESTS = 6;
/** So short that a storm sees several races to their end. */
const SPRINT = { customMaze: linkOf('S.K.E'), rounds: 3, rivals: ['easy', 'hard'] };

const OPENING_MODES = 'race party teams party hunt race party escape teams party hunt'.split(' ');

function randomGroupChange(random, { room }, member) {
  const regular = pick(random, room.group?.regulars ?? [])?.id ?? member;
  const gives = { name: 'give-place', member, regular };
  return pick(random, [{ name: 'leave' }, { name: 'reset' }, { name: 'remove', regular }, gives, gives]);
}

function randomRequest(random, party) {
  const member = pick(random, party.room.members).id;
  const settings = {
    fog: chance(random, 30),
    watchInFog: chance(random, 50),
    relaxed: chance(random, 30),
    keys: between(random, 0, 1),
    chasers: between(random, 0, 3),
    ...(chance(random, 20) && {
      mode: pick(random, MODE_NAMES),
      teams: between(random, 2, 4),
      powers: chance(random, 80),
      handicaps: chance(random, 80),
    }),
  };
  const requests = [
    { type: 'start', sameMaze: chance(random, 30) },
    {
      type: 'configure',
      settings: {
        ...settings,
        rivals: chance(random, 50) ? ['hard'] : [],
        maxRacers: between(random, 1, 6),
        rounds: between(random, 1, 3),
      },
      endMatch: chance(random, 30),
    },
    { type: 'role', role: pick(random, ['racer', 'spectator']) },
    { type: 'add-rival', skill: 'normal' },
    { type: 'remove-rival', rival: party.room.rivals[0]?.id ?? 'none' },
    { type: 'swap', racers: [member, party.room.rivals[0]?.id ?? member] },
    { type: 'ready', ready: true },
    { type: 'vote', twist: pick(random, party.room.format.vote?.choices ?? TWIST_NAMES) ?? TWIST_NAMES[0] },
    { type: 'hold', held: chance(random, 40) },
    { type: 'set-handicap', racer: member, keys: between(random, 1, 6) },
    { type: 'add-maze', maze: pick(random, [OBSTACLE_COURSE, SPRINT.customMaze]) },
    { type: 'remove-maze', maze: between(random, 0, 2) },
    { type: 'follow', racer: between(random, 0, 3) },
    { type: 'resync' },
    { type: 'helps', helps: HELP_NAMES.filter(() => chance(random, 60)) },
    { type: 'new-to', modes: chance(random, 50) ? MODE_NAMES : [] },
    { type: 'chat', text: 'hello' },
    { type: 'end-grace' },
    { type: 'pause', tick: between(random, 0, 2000) },
    { type: 'unpause' },
    { type: 'unpause' },
    { type: 'promote', member },
    { type: 'lock', locked: chance(random, 20) },
    { type: 'kick', member, ban: chance(random, 30) },
    { type: 'group', change: randomGroupChange(random, party, member) },
    { type: 'lobby' },
    { type: 'leave' },
  ];
  // Starting is common and the last four are rare, or hardly any race would run long enough to go wrong.
  const isIdle = party.room.phase.name !== 'race';
  return isIdle && chance(random, 40)
    ? requests[0]
    : pick(random, chance(random, 25) ? requests : requests.slice(1, -4));
}

function misbehave(random, party) {
  const guest = pick(random, party.guests);
  const roll = between(random, 1, 100);
  const link = { roundTripMs: between(random, 0, 400), jitterMs: between(random, 0, 40) };
  if (roll <= 4 && party.guests.length < MOST_GUESTS) party.join(link);
  else if (roll <= 5 && party.guests.length < MOST_GUESTS)
    party.join({ ...link, profile: guest.profile, seat: guest.seat });
  else if (roll <= 8) guest.drop();
  else if (roll <= 12) guest.stalledUntilMs = party.nowMs + between(random, 50, 2500);
  else if (!guest.isConnected) return chance(random, 30) && guest.connect();
  else if (roll <= 24) guest.send(randomRequest(random, party));
  else if (roll <= 28)
    guest.send({ type: 'act', tick: between(random, 0, 2000), action: between(random, 0, 9) });
  else if (roll <= 31) guest.session.act(between(random, HELP, LAST_ACTION));
  else if (roll <= 45) guest.session.act(between(random, 0, 9));
  else if (guest.session.race?.ownRacer && heldPower(guest.session.race.ownRacer) && chance(random, 30))
    guest.session.act(POWER);
  else guest.drive();
}

function checkHost({ members, hostId, deputyId, group }) {
  const ids = group?.regulars.map(({ id }) => id) ?? [];
  assert.equal(new Set(ids).size, ids.length, 'no regular twice');
  assert.ok(ids.length === 0 || ids.includes(hostId), 'a host who is a regular');
  assert.equal(members.filter(({ id }) => id === (deputyId ?? hostId)).length, 1, 'exactly one host');
}

/** A client's confirmed state must be the server's, as that client is allowed to see it. */
function checkAgreement(party, guest) {
  const { room } = party;
  const { race, results } = guest.session;
  assert.deepEqual(guest.session.room, JSON.parse(JSON.stringify(roomInfo(room))), 'the same room');
  if (room.phase.name === 'results')
    assert.deepEqual(results, JSON.parse(JSON.stringify(room.phase.results)), 'the same results');
  if (room.phase.name !== 'race') return assert.equal(race, null, 'no race on screen');
  const { fog, watchInFog } = roundSettings(room);
  if (!race) return assert.ok(fog && !watchInFog, 'a view of the race');
  if (room.phase.pausedAt !== undefined) assert.equal(race.tick, room.phase.race.state.tick, 'the same stop');
  const view = viewFor(room.phase.race, race.snapshot.viewer);
  assert.deepEqual(race.prediction.at(view.state.tick).racers, view.state.racers, 'the same racers');
  assert.deepEqual(race.scenery.level.maze.tiles, view.level.maze.tiles, 'the same tiles');
  assert.deepEqual(race.scenery.level.features, view.level.features, 'the same features');
}

function play(seed, tamper) {
  const random = seedRandom(`storm ${seed}`);
  const mode = OPENING_MODES[seed % OPENING_MODES.length];
  const party = new Party(
    {
      mode,
      rivals: ['teams', 'escape', 'hunt'].includes(mode) ? ['easy', 'normal', 'hard'] : [],
      rounds: mode === 'party' ? between(random, 2, 4) : 1,
      size: 'small',
      keys: 1,
      fog: seed % 8 < 2,
      relaxed: seed % 9 < 2,
      world: WORLD_NAMES[seed % 7] ?? 'mixed',
      ...(seed % 5 < 2 && SPRINT),
      ...(seed % 5 === 1 && { customMaze: OBSTACLE_COURSE }),
    },
    { seed, stepMs: 50, limits: { seatSeconds: seed % 3 ? 300 : 8 } },
  );
  const host = party.join();
  if (seed % 13 < 4) host.send({ type: 'helps', helps: HELP_NAMES });
  tamper(party);
  const scorekeeper = new Scorekeeper();
  const { platform } = party.manager;
  const { saveRace } = platform;
  platform.saveRace = (room, record) => {
    scorekeeper.checkResults(room);
    saveRace(room, record);
  };
  const stormEndMs = party.nowMs + STORM_MS;
  party.runUntil(
    () => !party.room || party.nowMs >= stormEndMs,
    () => {
      // Left to the dice, a room so seldom empties that any change to them could leave that untried.
      if (seed % 99 === 33 && party.nowMs > stormEndMs - 12_000)
        party.guests.forEach((guest) => guest.drop());
      else if (party.room) misbehave(random, party);
      if (party.room) checkHost(party.room);
    },
  );

  for (const guest of party.guests) Object.assign(guest, { roundTripMs: 0, jitterMs: 0, stalledUntilMs: 0 });
  party.run(1000);
  for (const guest of party.guests) if (party.room && !guest.isConnected && !guest.closedFor) guest.connect();
  party.run(1000);
  if (!party.room) return 'emptied';
  const present = () => party.guests.filter(({ isConnected }) => isConnected);
  const phase = party.room.phase.name;
  for (const guest of present()) checkAgreement(party, guest);

  party.runUntil(
    () => party.room?.phase.name !== 'race',
    () => {
      const isPaused = party.room?.phase.pausedAt !== undefined;
      for (const guest of present()) {
        if (isPaused && guest.id === controllerId(party.room)) guest.send({ type: 'unpause' });
        guest.drive();
      }
    },
  );
  party.run(200);
  for (const guest of present()) checkAgreement(party, guest);
  if (party.room) checkHost(party.room);
  return phase;
}

/** Plays a room through a storm of faults, then calm. Returns the phase in which the storm left it. */
export function simulate(seed, tamper = (_party) => {}) {
  try {
    return play(seed, tamper);
  } catch (error) {
    throw new Error(`Seed ${seed} failed: ${error.message}`, { cause: error });
  }
}
