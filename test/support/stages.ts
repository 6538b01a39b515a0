import { newRival, think } from '../../server/engine/bots/rival.js';
import { advance, isOver, standingsOf } from '../../server/engine/race/race.js';
import { newRoom } from '../../server/engine/room/new-room.js';
import { startPlanned } from '../../server/engine/room/round/starting.js';
import { pack, Unpacker } from '../../shared/base/packing.js';
import { chance, seedRandom } from '../../shared/base/random.js';
import { judgeRun } from '../../shared/formats/tour/medals.js';
import { DEFAULT_SETTINGS } from '../../shared/modes/settings.js';
import { readCommands, writeCommands } from '../../shared/protocol/command-codec.js';
import { DASH, isPress, takeDue, tap } from '../../shared/race/commands.js';
import { RIVAL_LEAD_TICKS } from '../../shared/race/timing.js';
import { alone } from '../../shared/step/step.js';
import { botsContext } from './evenings.js';
import { playSlowly } from './helps/slow-player.js';
import { Party, START } from './party.js';
import { createSteering } from './steering.js';

const PLAYER = {
  id: 'p1',
  name: 'Player',
  look: { shape: 0, colour: 0 },
  role: 'racer',
  connection: 'here',
  alerts: [],
};

/** The race that a room sets up for a player on this stage. */
function phaseOn(stage, { relaxed, helps } = {}) {
  const room = newRoom('STAGE', { ...DEFAULT_SETTINGS, relaxed }, 0, '', {
    format: { name: 'stage', stage },
    isSolo: true,
  });
  room.members.push({ ...PLAYER, helps });
  startPlanned(room, room, false, botsContext(''));
  return room.phase;
}

const raceOn = (stage) => phaseOn(stage).race;

function outcomeOf(stage, race) {
  const row = standingsOf(race).find(({ racer }) => racer === 0);
  return { ...judgeRun(stage, row, race.state.tick, race.level), race };
}

const botFor = (race, traits, seed) =>
  newRival(0, traits, seedRandom(seed), alone(race.state, 0), race.humans);

/** A bot in the player's place, with the player's view. The seed moves only that bot's own mistakes. */
export function botOnStage(stage, traits, seed) {
  const race = raceOn(stage);
  race.rivals = [...race.rivals, botFor(race, traits, `player ${seed}`)];
  advance(race, Infinity);
  return outcomeOf(stage, race);
}

/** `terms` has the pace and the helps. */
export function slowPlayerOnStage(stage, terms, seed) {
  const phase = phaseOn(stage, terms);
  playSlowly(phase, seed);
  return outcomeOf(stage, phase.race);
}

/** A bot that knows the maze by heart, even in fog. `traitsAt` may change its mind on any tick. */
export function rehearsedRun(stage, traitsAt, seed, giveUpTick = Infinity) {
  const race = raceOn(stage);
  const bot = botFor(race, traitsAt(0, race.state.racers[0]), seed);
  while (!isOver(race) && race.state.tick < giveUpTick) {
    while (bot.predicted.tick < race.state.tick + RIVAL_LEAD_TICKS) {
      bot.traits = traitsAt(bot.predicted.tick + 1, bot.predicted.racers[0]);
      race.inbox.push(
        ...think(bot, { level: race.level, state: race.state, pending: race.pending, fog: false }),
      );
    }
    advance(race, race.state.tick + 1);
  }
  return isOver(race) ? outcomeOf(stage, race) : null;
}

/** A hunter who flies straight at the runners, as people do, and pounces when the seed says. */
export function pouncingRun(stage, seed, giveUpTick) {
  const race = raceOn(stage);
  const [random, steer] = [seedRandom(seed), createSteering()];
  while (!isOver(race) && race.state.tick < giveUpTick) {
    const { level, state } = race;
    const [spark, tick] = [state.racers[0], state.tick + 1];
    const way = steer(level, spark, state);
    if (way !== null && way !== spark.wish && chance(random, 30))
      race.inbox.push({ tick, racer: 0, action: tap(way) });
    if (tick >= spark.dashReadyAt && chance(random, 2)) race.inbox.push({ tick, racer: 0, action: DASH });
    advance(race, tick);
  }
  return isOver(race) ? outcomeOf(stage, race) : null;
}

export function packPresses({ log }) {
  const numbers = [];
  writeCommands(
    numbers,
    log.filter((command) => isPress(command) && command.racer === 0),
    0,
  );
  return pack(numbers);
}

export const unpackPresses = (packed) => readCommands(new Unpacker(packed), 0);

/** A real room on this stage, and its player's real session. */
export function stageRoom(stage, link = {}, options = {}) {
  const party = new Party(
    {},
    { opening: { format: { name: 'stage', stage }, isSolo: true }, stepMs: 50, ...options },
  );
  return [party, party.join(link)];
}

/** Sends each press as the player's own screen comes to its tick. */
export function playPresses(party, player, presses, eachStep = () => {}) {
  const left = [...presses];
  party.runUntil(
    () => player.session.results,
    () => {
      const { race } = player.session;
      const isOpen = race && !race.isPaused && race.countdownMs < 2 * party.stepMs;
      const due = isOpen ? takeDue(left, race.tick + party.stepMs / 10) : [];
      for (const { tick, action } of due) player.session.act(action, tick);
      eachStep();
    },
  );
  return player.session.results;
}

/** Starts the stage, and plays those presses. */
export function feedPresses(party, player, presses, eachStep) {
  player.ask({ ...START, sameMaze: true });
  return playPresses(party, player, presses, eachStep);
}
