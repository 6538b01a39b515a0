import { DASH, POWER, tap } from '../../../shared/race/commands.js';
import { between, chance, pick, seedRandom } from '../../../shared/base/random.js';
import { createKeyboard, createSteering } from '../../support/steering.js';
import { heldPower } from '../../../shared/mechanics/powers/meter.js';
import { isDrilling } from '../../../shared/mechanics/powers/drill.js';

// The same player for both servers.

const GLANCE_MS = 100;
/** How long people look at the results before they vote, or start another cup or stage. */
const READING_MS = [1000, 5000];
const random = seedRandom('load');
const drivers = [];

export const totals = { presses: 0, steps: 0, keys: 0, finishes: 0, drops: 0, refusals: 0 };

export const afterReading = (then) => setTimeout(() => then(), between(random, ...READING_MS));

export function voteAmong(choices, { avoidsFog }, vote) {
  afterReading(() =>
    vote(
      pick(
        random,
        choices.filter((twist) => !avoidsFog || twist !== 'fog'),
      ),
    ),
  );
}

/** It heads for the exit, dashes and uses its power now and then, and sometimes slips. */
export function addDriver({ keyboard }, look, act) {
  const [inFog, inOpen] = [true, false].map((fog) => createSteering({ atEveryBend: keyboard, fog }));
  let last = { direction: null, age: 0, tile: 0, keys: 0, finished: false };
  const press = (action) => (totals.presses++, act(action));
  const holdKey = createKeyboard(press);
  drivers.push(() => {
    const seen = look();
    if (!seen) return;
    const { level, fog, state, racer, stunned, dashReady } = seen;
    const finished = racer.finishTick !== null;
    totals.steps += Number(racer.tile !== last.tile);
    totals.keys += Number(racer.keys > last.keys);
    totals.finishes += Number(finished && !last.finished);
    last = { ...last, age: last.age + 1, tile: racer.tile, keys: racer.keys, finished };
    if (finished || stunned) return;
    if (heldPower(racer) && !isDrilling(racer) && chance(random, 20)) return press(POWER);
    if (dashReady && chance(random, 5)) return press(DASH);
    const steer = fog ? inFog : inOpen;
    const direction = chance(random, 2) ? between(random, 0, 3) : steer(level, racer, state);
    if (keyboard) return holdKey(direction, !racer.moving);
    if (direction === null || (direction === last.direction && last.age < 3)) return;
    last = { ...last, direction, age: 0 };
    press(tap(direction));
  });
}

// A room's players act at different moments, as people do. It runs while they arrive, or all would ping in step.
const SHIFTS = 10;
let shift = 0;
setInterval(() => {
  for (let index = shift++ % SHIFTS; index < drivers.length; index += SHIFTS) drivers[index]();
}, GLANCE_MS / SHIFTS);
