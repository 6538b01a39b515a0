import { benchFlags, report, round } from './report.js';
import { setUp } from './server/setup.js';
import { compareCpu } from './server/side-by-side.js';

const flags = benchFlags(
  { rounds: 3, warm: 16, seconds: 60, players: 400 },
  { rounds: 1, warm: 1, seconds: 4, players: 8 },
);
const node = await setUp();
const job = { players: flags.players, keyboard: true, warmSeconds: flags.warm, seconds: flags.seconds };

const runs = [];
for (const room of ['party', 'fog']) {
  const { added, ...run } = await compareCpu(node, flags.rounds, { ...job, room: 'race' }, { ...job, room });
  runs.push({ room, cpuRatio: round(1 + added), ...run });
}
report(flags, { runs }, runs);
