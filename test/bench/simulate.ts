import { simulate } from '../support/simulation.js';
import { benchFlags, report } from './report.js';

const flags = benchFlags({ seeds: 10_000, from: 0 }, { seeds: 3 });
const endedIn = {};
for (let seed = flags.from; seed < flags.from + flags.seeds; seed++) {
  const phase = simulate(seed);
  endedIn[phase] = (endedIn[phase] ?? 0) + 1;
}
report(flags, { seeds: flags.seeds, endedIn }, endedIn);
