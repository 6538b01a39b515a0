import { setTimeout as pause } from 'node:timers/promises';
import { range } from '../../../shared/base/lists.js';
import { totals } from './driver.js';

const orders = JSON.parse(process.argv[2]);
const job = { ...orders, roomSize: orders.room === 'tour' ? 1 : 8 };
setTimeout(() => process.exit(1), job.lifeMs);
process.on('disconnect', () => process.exit(1));

const { openRoom } = await (job.kind === 'colyseus'
  ? import('./colyseus-room.js')
  : import('./mazerush-room.js'));
const starts = [];
for (const index of range(Math.ceil(job.players / job.roomSize))) starts.push(await openRoom(job, index));

process.on('message', () => process.send({ ...totals, cpu: process.cpuUsage() }));
for (const start of starts) {
  start();
  await pause(job.staggerMs / starts.length);
}
process.send('racing');
