import { setTimeout as pause } from 'node:timers/promises';
import { range } from '../../shared/base/lists.js';
import { FRAME_MS } from '../../shared/race/timing.js';
import { benchFlags, mean, report, round, standardErrorOf } from './report.js';
import { ask, bundle, mazerushArgs, underLoad } from './server/harness.js';
import { setUp } from './server/setup.js';

// The machine's speed drifts by more than the difference sought. So one process takes turns, a second at a time.

const flags = benchFlags({ pairs: 60, warm: 16, players: 400 }, { pairs: 2, warm: 1, players: 8 });
const WARM_UP_PAIRS = Math.ceil(flags.pairs / 12);
const TURN_MS = 8 * FRAME_MS;
const node = await setUp();
const entry = await bundle('two-outboxes');

async function takeTurns({ child }) {
  let last = await ask(child);
  const turn = async () => {
    const before = last;
    await pause(TURN_MS);
    last = await ask(child);
    return last.cpuMs - before.cpuMs;
  };
  const pairs = [];
  for (const _ of range(WARM_UP_PAIRS + flags.pairs))
    pairs.push({ socketIo: await turn(), direct: await turn() });
  return pairs.slice(WARM_UP_PAIRS);
}

const runs = [];
for (const [players, keyboard] of [
  [flags.players, false],
  [flags.players, true],
  [3 * flags.players, true],
]) {
  const job = {
    kind: 'mazerush',
    room: 'race',
    players,
    keyboard,
    warmSeconds: flags.warm,
    seconds: ((WARM_UP_PAIRS + flags.pairs) * 2 * TURN_MS) / 1000,
  };
  const pairs = await underLoad(node, await mazerushArgs(entry), job, takeTurns);
  const socketIoMs = mean(pairs.map(({ socketIo }) => socketIo));
  const savings = pairs.map(({ socketIo, direct }) => (socketIo - direct) / socketIoMs);
  runs.push({
    players,
    keyboard,
    saving: round(mean(savings), 3),
    standardError: round(standardErrorOf(savings), 3),
  });
}
report(flags, { runs }, runs);
