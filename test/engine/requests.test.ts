import { describe, expect, test, vi } from 'vitest';
import { MODES } from '../../shared/modes/index.js';
import { Refusal } from '../../shared/protocol/errors.js';
import { CODE, partyOf, START } from '../support/party.js';
import { stageRoom } from '../support/stages.js';

const READY = { type: 'ready', ready: true };
const rolesIn = ({ session }) => session.room.members.map(({ role }) => role);

describe('a request meant for an earlier phase does nothing', () => {
  test('when Next round is double-clicked', () => {
    const [party, host] = partyOf(1, { rounds: 3 });
    party.race(host);
    host.send(START);
    host.ask(START);
    expect([host.session.room.raceCount, host.refusals]).toEqual([2, []]);
  });

  test('when Next stage is double-clicked', () => {
    const [party, host] = stageRoom(0);
    party.race(host);
    host.send({ ...START, stage: 1 });
    host.ask({ ...START, stage: 2 });
    expect(host.session.room).toMatchObject({ raceCount: 2, format: { stage: 1 } });
    expect(host.session.race.scenery.level.keys).toHaveLength(1);
  });

  test('when Lobby follows Race again before the screen has changed', () => {
    const [party, host] = partyOf(1);
    party.race(host);
    host.send(START);
    host.ask({ type: 'lobby' });
    expect(party.room.phase.name).toBe('race');
  });

  test.each([
    ['the start', START],
    ['a change of settings', { type: 'configure', settings: { fog: true } }],
  ])("when a guest's ready mark crosses %s", (_, request) => {
    const [party, host] = partyOf(1);
    const guest = party.join({ roundTripMs: 300 });
    guest.send(READY);
    host.ask(request);
    party.run(500);
    expect(guest.me.ready).toBe(false);
  });
});

test('a stage that is refused leaves the room on the stage that it was on', () => {
  const [party, host] = stageRoom(0, {}, { limits: { botsPerAddress: 1 } });
  party.race(host);
  const before = structuredClone(party.room);
  host.ask({ ...START, stage: 4 });
  expect([host.refusals, party.room]).toEqual([['too-many-bots'], before]);
});

describe('guests are told', () => {
  test('of an abort or a restart, even one who was away at the time', () => {
    const [party, host, guest, away] = partyOf(3);
    host.ask(START);
    host.ask(START);
    away.drop();
    host.ask({ type: 'lobby' });
    away.connect();
    party.run(20);
    expect([host, guest, away].map(({ alerts }) => alerts)).toEqual([
      [],
      ['restarted', 'aborted'],
      ['restarted', 'aborted'],
    ]);
  });

  test.each([
    { type: 'configure', settings: { fog: true } },
    { type: 'add-rival', skill: 'easy' },
  ])('of $type, and asked again whether they are ready', (request) => {
    const [, host, ready, other] = partyOf(3);
    ready.ask(READY);
    host.ask({ type: 'configure', settings: { fog: false } });
    expect([ready.me.ready, ready.alerts]).toEqual([true, []]);
    host.ask(request);
    expect([ready.me.ready, ready.alerts, other.alerts]).toEqual([
      false,
      ['settings-changed', 'ready-again'],
      ['settings-changed'],
    ]);
    ready.ask(READY);
    expect(ready.me.ready).toBe(true);
  });
});

describe('racing places', () => {
  test('go to those present when the cap is lowered, and come back when it is raised', () => {
    const [party, host, away, present, watcher] = partyOf(4);
    watcher.ask({ type: 'role', role: 'spectator' });
    away.drop();
    host.ask({ type: 'configure', settings: { maxRacers: 2 } });
    away.connect();
    party.run(20);
    expect(rolesIn(host)).toEqual(['racer', 'spectator', 'racer', 'spectator']);
    expect([away.alerts.at(-1), present.alerts]).toEqual(['lost-place', ['settings-changed']]);
    host.ask({ type: 'configure', settings: { maxRacers: 4 } });
    expect([rolesIn(host), away.alerts.at(-1)]).toEqual([
      ['racer', 'racer', 'racer', 'spectator'],
      'got-place',
    ]);
  });

  test('are kept through a reload, but pass from someone long away to someone waiting', () => {
    const [party, host, away, waiting] = partyOf(3, { maxRacers: 2 });
    away.drop();
    party.run(7000);
    expect(rolesIn(host)).toEqual(['racer', 'racer', 'spectator']);
    party.run(2000);
    expect([rolesIn(host), waiting.alerts]).toEqual([['racer', 'spectator', 'racer'], ['got-place']]);
  });

  test('are kept for a host who has gone off to send the link', () => {
    const [party, host, waiting] = partyOf(2, { maxRacers: 1 });
    host.drop();
    party.run(20_000);
    expect(rolesIn(waiting)).toEqual(['racer', 'spectator']);
  });

  test('are not taken from anyone in the middle of a race', () => {
    const [party, host, away] = partyOf(3, { maxRacers: 2 });
    host.ask(START);
    away.drop();
    party.run(20_000);
    expect(rolesIn(host)).toEqual(['racer', 'racer', 'spectator']);
  });
});

describe('a session', () => {
  test('knows which requests may have been lost with its link', () => {
    const [party, host] = partyOf(1);
    host.ask({ type: 'chat', text: 'arrived' });
    host.stalledUntilMs = Infinity;
    const lost = [
      { type: 'chat', text: 'lost' },
      { type: 'lock', locked: true },
    ];
    for (const intent of [...lost, { type: 'emote', emote: 0 }]) host.ask(intent);
    party.run(1000);
    expect([host.session.takeUnconfirmed(), host.session.takeUnconfirmed()]).toEqual([lost, []]);
  });
});

describe('the room manager', () => {
  test('changes nothing without its lease', () => {
    const [party, host] = partyOf(1);
    host.ask(START);
    party.run(4000);
    party.holdsLease = false;
    const before = structuredClone(party.room);
    host.ask({ type: 'lobby' });
    party.run(1000, () => host.drive());
    expect([party.join().closedFor, party.room]).toEqual(['moving', before]);
  });

  test('persists what a crash would lose, whether or not members are told of a change', () => {
    const [party, host, guest] = partyOf(2);
    const effectsOf = (action) => {
      const [persisted, heard] = [party.persisted, host.received.length];
      action();
      party.run(20);
      return {
        persists: party.persisted > persisted,
        announces: host.received.slice(heard).some(({ type }) => type === 'change'),
      };
    };
    expect(effectsOf(() => guest.send({ type: 'chat', text: 'hi' }))).toEqual({
      persists: true,
      announces: false,
    });
    expect(effectsOf(() => guest.drop())).toEqual({ persists: false, announces: true });
    expect(effectsOf(() => host.send(START))).toEqual({ persists: true, announces: true });
    expect(effectsOf(() => party.run(4000, () => host.drive()))).toEqual({
      persists: false,
      announces: false,
    });
    expect(effectsOf(() => party.finish([host]))).toEqual({ persists: true, announces: true });
  });

  test('ends a room whose tick throws a refusal, since nobody asked', () => {
    const [party, host] = partyOf(1);
    host.ask(START);
    party.manager.platform.reportFailure = () => {};
    vi.spyOn(MODES.race, 'graceTicks').mockImplementationOnce(() => {
      throw new Refusal('not-now');
    });
    party.run(4000);
    expect([party.manager.rooms.has(CODE), host.closedFor]).toEqual([false, 'room-failed']);
  });
});
