import { build } from 'vite';
import { SOUNDS } from '../../client/audio/effects.js';
import { MECHANIC_LOOKS } from '../../client/mechanics/index.js';
import { PLAIN_CUES } from '../../client/picture/cues.js';
import { WORLD_NAMES } from '../../shared/maze/worlds.js';
import { expect, test } from './fixtures.js';

const CUES = [...PLAIN_CUES, ...MECHANIC_LOOKS.flatMap(({ cues = [] }) => cues)];
const CUE_SOUNDS = CUES.flatMap(({ sound, causerHears }) => [sound, causerHears]).filter(Boolean);
const EFFECTS = [...new Set([...Object.values(SOUNDS), ...CUE_SOUNDS])];

/** Runs in the page. The loudest sample, and the loudness of each half second. */
async function render({ seconds, volumes = { music: 1, effects: 1 }, world, tension, effects = [] }) {
  const { Band, Mixer, playEffect, FINAL_TUNE, TUNES } = window.audio;
  const rate = 22_050;
  const context = new OfflineAudioContext(1, seconds * rate, rate);
  const mixer = new Mixer(context);
  mixer.setVolumes(volumes);
  if (world) new Band(mixer.music, { ...TUNES, final: FINAL_TUNE }[world]).playUntil(seconds, tension);
  // The limiter takes a moment to open.
  for (const sound of effects) playEffect(mixer.effects, sound, 0.25);
  const samples = (await context.startRendering()).getChannelData(0);
  const levels = Array.from({ length: seconds * 2 }, (_, half) => {
    const part = samples.subarray((half * rate) / 2, ((half + 1) * rate) / 2);
    return Math.sqrt(part.reduce((sum, sample) => sum + sample ** 2, 0) / part.length);
  });
  return { peak: samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0), levels };
}

const mean = (levels) => levels.reduce((sum, level) => sum + level) / levels.length;

test('every tune and effect is heard and none clips, the music builds, and each has its own volume', async ({
  page,
}) => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    build: { write: false, lib: { entry: 'test/browser/audio-entry.ts', formats: ['iife'], name: 'audio' } },
  });
  await page.addScriptTag({ content: output[0].code });

  for (const world of [...WORLD_NAMES, 'final']) {
    // The slowest tune takes 18.5 s to come round.
    const [calm, finish] = await Promise.all(
      [0, 3].map((tension) => page.evaluate(render, { seconds: 19, world, tension })),
    );
    expect(Math.max(calm.peak, finish.peak), world).toBeLessThan(1);
    expect(Math.min(...calm.levels, ...finish.levels), world).toBeGreaterThan(0.02);
    expect(mean(finish.levels), world).toBeGreaterThan(mean(calm.levels) * 1.1);
  }
  for (const sound of EFFECTS) {
    const name = JSON.stringify(sound);
    const { peak } = await page.evaluate(render, { seconds: 2, effects: [sound] });
    expect(peak, name).toBeGreaterThan(0.03);
    expect(peak, name).toBeLessThan(1);
  }

  const music = { seconds: 2, world: 'speedway', tension: 3 };
  const effects = { seconds: 2, effects: EFFECTS };
  const peakOf = async (scene) => (await page.evaluate(render, scene)).peak;
  expect(await peakOf({ ...music, ...effects })).toBeLessThan(1);
  const heard = async (volumes) => [
    (await peakOf({ ...music, volumes })) > 0,
    (await peakOf({ ...effects, volumes })) > 0,
  ];
  expect([await heard({ music: 1, effects: 0 }), await heard({ music: 0, effects: 1 })]).toEqual([
    [true, false],
    [false, true],
  ]);
});
