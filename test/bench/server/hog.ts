import { DEAR_REFUSALS, HOG_REFUSALS, startDearHog, startHog } from '../../support/server/hog.js';

const [kind, url, build, lifeMs] = process.argv.slice(2);
setTimeout(() => process.exit(1), Number(lifeMs));
process.on('disconnect', () => process.exit(1));
const [start, awaited] = kind === 'dear' ? [startDearHog, DEAR_REFUSALS] : [startHog, HOG_REFUSALS];
const { refusals, guests } = await start(url, build);
setInterval(
  () =>
    process.send({
      missing: awaited.filter((name) => !refusals.has(name)),
      connections: guests.size,
      racing: [...guests].filter(({ races, room }) => races && room.phase?.name === 'race').length,
    }),
  500,
);
