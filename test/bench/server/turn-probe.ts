import { openSync, readSync } from 'node:fs';

// Loaded into the server from outside. It notes the most CPU that the main thread has used between two looks, which it
// takes on every turn of the event loop that lasts a millisecond. Linux only.

const file = openSync('/proc/thread-self/schedstat');
const buffer = Buffer.alloc(64);
const cpuMs = () =>
  Number.parseInt(buffer.toString('latin1', 0, readSync(file, buffer, { position: 0 }))) / 1e6;

let [lastMs, longestTurnMs] = [cpuMs(), 0];
setInterval(() => {
  const nowMs = cpuMs();
  [lastMs, longestTurnMs] = [nowMs, Math.max(longestTurnMs, nowMs - lastMs)];
}, 1);

process.on('message', () => {
  process.send({ cpu: process.cpuUsage(), longestTurnMs, rss: process.memoryUsage.rss() });
  longestTurnMs = 0;
});
process.on('disconnect', () => process.exit(1));
