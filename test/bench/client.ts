import { chromium, expect } from '@playwright/test';
import { CHROMIUM_ARGS, findChromium } from '../../scripts/find-chromium.js';
import { range } from '../../shared/base/lists.js';
import { seedRandom } from '../../shared/base/random.js';
import { generateMaze } from '../../shared/maze/generate.js';
import { MAX_RACE_SIDE } from '../../shared/maze/grid.js';
import { encodeLayout } from '../../shared/protocol/maze-link.js';
import { seconds } from '../../shared/race/rules.js';
import { SKILLS } from '../../shared/race/skills.js';
import { pretendGpu } from '../browser/mocks/gpu.js';
import { BUTTONS, padOf, withPads } from '../browser/mocks/pads.js';
import { ARROWS, Player, SCREENS } from '../browser/player.js';
import { startBuiltServer } from '../support/server/process.js';
import { post } from '../support/server/server.js';
import { benchFlags, median, percentile, report, round } from './report.js';

const flags = benchFlags({ races: 20, warm: 5, seconds: 15, webgl: 0 }, { races: 1, warm: 0, seconds: 1 });
const SCRIPT_EVENTS = new Set(['FunctionCall', 'EvaluateScript', 'RunMicrotasks']);
const rivals = range(31).map((index) => SKILLS[index % SKILLS.length]);

function largestCustomMaze() {
  const at = (row, col) => row * MAX_RACE_SIDE + col;
  const maze = generateMaze('wilson', MAX_RACE_SIDE, seedRandom('largest'));
  const keys = [at(1, 1), at(1, 127), at(127, 1), at(45, 45)];
  return encodeLayout({
    maze,
    start: at(65, 65),
    exits: [at(127, 127)],
    keys,
    features: new Map(),
    lairs: range(6).map((lair) => at(51, 51 + lair * 4)),
  });
}

/** Runs in the page before the game, and keeps count of the GPU textures that are alive. */
function countTextures() {
  window.liveTextures = 0;
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const [name, change] of [
      ['createTexture', 1],
      ['deleteTexture', -1],
    ]) {
      const original = prototype[name];
      prototype[name] = function (...args) {
        window.liveTextures += change;
        return original.apply(this, args);
      };
    }
  }
}

const server = await startBuiltServer();
const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_ARGS });

/** One more on the keyboard, and two on gamepads. */
async function fillSofa(player) {
  const seated = (count) => () => expect.poll(() => player.session.room.members).toHaveLength(count);
  await player.button('Add a player on this keyboard').click();
  await seated(2)();
  for (const index of [0, 1]) await padOf(player, index).press(BUTTONS.a, seated(3 + index));
}

function steerSofa(player, until) {
  const presses = [
    (way) => player.page.keyboard.press(ARROWS[way]),
    ...[0, 1].map((index) => padOf(player, index).steer),
  ];
  return Object.values(player.sofa).map((copy, at) => copy.steerBy(presses[at], { until }));
}

async function enterRoom(settings, screen, { usesWebGl = flags.webgl === 1, isShared } = {}) {
  const context = await browser.newContext(SCREENS[screen]);
  await context.addInitScript(countTextures);
  if (isShared) await withPads(context);
  if (usesWebGl) await context.addInitScript(pretendGpu);
  const { code } = await post(server.url, 'api/rooms', JSON.stringify({ settings: { rivals, ...settings } }));
  const player = await Player.open(context, `${server.url}r/${code}`);
  if (isShared) await fillSofa(player);
  await player.button('Start race').click();
  return player;
}

/** All script that ran from one animation frame to the next: drawing, messages, timers and the HUD. */
function scriptPerFrame(events) {
  const frames = events.filter(({ name }) => name === 'FireAnimationFrame');
  const onMainThread = events.filter(
    ({ pid, tid, ph }) => pid === frames[0].pid && tid === frames[0].tid && ph === 'X',
  );
  const totals = [];
  let coveredUntil = 0;
  for (const { name, ts, dur, tdur = 0, args } of onMainThread.toSorted(
    (a, b) => a.ts - b.ts || b.dur - a.dur,
  )) {
    // Playwright asks for frames of its own while it waits. The game's are told by their script.
    if (
      name === 'FunctionCall' &&
      /renderer-/.test(args.data?.url) &&
      frames.some((frame) => frame.ts <= ts && ts < frame.ts + frame.dur)
    ) {
      totals.push({ cpuMs: 0, wallMs: 0 });
    }
    if (!SCRIPT_EVENTS.has(name) || ts < coveredUntil || totals.length === 0) continue;
    coveredUntil = ts + dur;
    totals.at(-1).cpuMs += tdur / 1000;
    totals.at(-1).wallMs += dur / 1000;
  }
  return totals;
}

async function frameTimes(maze, settings, options) {
  const player = await enterRoom(settings, 'desktop', options);
  await player.racing();
  await browser.startTracing(player.page, { categories: ['devtools.timeline', 'v8.execute'] });
  // Counted from the trace's start, because the race may be a second old by then.
  const lastTick = player.session.race.tick + seconds(flags.seconds);
  const until = () => player.session.race.tick > lastTick;
  await Promise.all([player.steer({ by: 'left hand', until }), ...steerSofa(player, until)]);
  const frames = scriptPerFrame(JSON.parse(await browser.stopTracing()).traceEvents);
  await player.button('Race menu').click();
  await player.button('Leave').click();
  // It asks first unless the racer is already out.
  const confirm = player.button('Leave the race');
  await confirm.or(player.button('Create room')).waitFor();
  if (await confirm.isVisible()) await confirm.click();
  await player.page.context().close();
  const [cpu, wall] = ['cpuMs', 'wallMs'].map((kind) => frames.map((frame) => frame[kind]));
  return {
    maze,
    frames: frames.length,
    scriptMsMedian: round(median(cpu)),
    scriptMsP95: round(percentile(cpu, 0.95)),
    wallMsP95: round(percentile(wall, 0.95)),
  };
}

/** The heap, split into the page's data, the code that V8 has compiled so far, and the browser's own objects. */
async function heapKb(devtools) {
  let json = '';
  const collect = ({ chunk }) => (json += chunk);
  devtools.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', collect);
  const { snapshot, nodes } = JSON.parse(json);
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const bytes = { code: 0, native: 0, data: 0 };
  for (let node = 0; node < nodes.length; node += fields.length) {
    const type = types[nodes[node + fields.indexOf('type')]];
    bytes[type in bytes ? type : 'data'] += nodes[node + fields.indexOf('self_size')];
  }
  return {
    dataKb: round(bytes.data / 1000, 0),
    codeKb: round(bytes.code / 1000, 0),
    browserKb: round(bytes.native / 1000, 0),
  };
}

async function growth() {
  // Textures can only be counted in WebGL.
  const player = await enterRoom({ size: 'small', keys: 0, chasers: 1 }, 'window', { usesWebGl: true });
  const devtools = await player.page.context().newCDPSession(player.page);
  const samples = [];
  for (const race of range(flags.warm + flags.races + 1)) {
    await player.racing();
    const textures = await player.page.evaluate(() => window.liveTextures);
    await player.drive();
    await player.results.waitFor();
    await player.page.getByRole('link', { name: 'Watch replay' }).waitFor();
    if (race >= flags.warm && race % 5 === 0) {
      const heap = await heapKb(devtools);
      const { nodes, jsEventListeners: listeners } = await devtools.send('Memory.getDOMCounters');
      samples.push({ race: race - flags.warm, ...heap, nodes, listeners, textures });
    }
    await player.button('Race again').click();
  }
  return samples;
}

try {
  const frames = [
    await frameTimes('large', { size: 'large', keys: 4, chasers: 6 }),
    await frameTimes('large, in fog', { size: 'large', keys: 4, chasers: 6, fog: true }),
    await frameTimes('large, a party', { size: 'large', mode: 'party', chasers: 6 }),
    await frameTimes(
      'large, a party, four on one screen',
      { size: 'large', mode: 'party', chasers: 6 },
      { isShared: true },
    ),
    await frameTimes('large, a party in Speedway', {
      size: 'large',
      mode: 'party',
      chasers: 6,
      world: 'speedway',
    }),
    await frameTimes('129 by 129', { customMaze: largestCustomMaze() }),
    await frameTimes(
      '129 by 129, four on one screen',
      { customMaze: largestCustomMaze() },
      { isShared: true },
    ),
  ];
  const memory = flags.races > 0 ? await growth() : [];
  report(flags, { frames, memory }, frames, memory);
} finally {
  await browser.close();
  await server.stop();
}
