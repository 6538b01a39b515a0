import { benchFlags, report } from './report.js';
import { bundle } from './server/harness.js';
import { setUp } from './server/setup.js';
import { compareCpu } from './server/side-by-side.js';

const flags = benchFlags(
  { rounds: 4, warm: 50, seconds: 60, players: 400, tour: 100 },
  { rounds: 1, warm: 1, seconds: 4, players: 8, tour: 4 },
);
const node = await setUp();
const entry = await bundle('checkpoints-or-not');

const runs = [];
for (const [room, players] of Object.entries({ cup: flags.players, tour: flags.tour })) {
  const job = { room, players, keyboard: true, entry, warmSeconds: flags.warm, seconds: flags.seconds };
  const withCheckpoints = (CHECKPOINTS) => ({ ...job, env: { CHECKPOINTS } });
  runs.push({
    room,
    ...(await compareCpu(node, flags.rounds, withCheckpoints('off'), withCheckpoints('on'))),
  });
}
report(flags, { runs }, runs);
