import { LANGUAGES } from '../../../scripts/catalogues.js';
import { seriousViolations } from '../fixtures.js';
import { layoutFaults } from './layout-faults.js';

const TOUCH_SIZES = [
  [320, 568],
  [568, 320],
  [360, 640],
  [390, 844],
  [844, 390],
  [768, 1024],
];
const MOUSE_SIZES = [
  [1024, 768],
  [1280, 720],
  [2560, 1440],
];

/** Runs in the page, and changes the language as another tab's options would. */
async function switchLanguage(language) {
  const key = 'mazerush.language';
  localStorage.setItem(key, JSON.stringify(language));
  const switched = new Promise((resolve) =>
    new MutationObserver(resolve).observe(document.documentElement, { attributeFilter: ['lang'] }),
  );
  dispatchEvent(new StorageEvent('storage', { key }));
  if (document.documentElement.lang !== language) await switched;
  await new Promise((resolve) => setTimeout(resolve));
}

let screensSeen = 0;

/** Resizes whatever is on screen to every size, in every language, and lists its faults. `SCREENSHOTS` names a folder to look at them in. */
export async function faultsAtEverySize(player, name, sizes = [...TOUCH_SIZES, ...MOUSE_SIZES]) {
  const { page } = player;
  const devtools = await page.context().newCDPSession(page);
  const usualSize = page.viewportSize();
  const faults = new Map();
  const note = (fault, where) => faults.set(fault, [...(faults.get(fault) ?? []), where]);
  await page.evaluate(() => document.fonts.ready);
  for (const size of sizes) {
    const [width, height] = size;
    await devtools.send('Emulation.setTouchEmulationEnabled', { enabled: TOUCH_SIZES.includes(size) });
    await page.setViewportSize({ width, height });
    const found = await page.evaluate(`(async () => {
      const found = [];
      for (const language of ${JSON.stringify(LANGUAGES)}) {
        await (${switchLanguage})(language);
        found.push([language, (${layoutFaults})()]);
      }
      return found;
    })()`);
    for (const [language, list] of found)
      for (const fault of new Set(list)) note(fault, `${width}×${height} ${language}`);
    if (!process.env.SCREENSHOTS) continue;
    await page.evaluate(switchLanguage, process.env.SCREENSHOTS_IN ?? 'en');
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${width}-${name}.png` });
  }
  await page.setViewportSize(usualSize);
  // A pass of axe takes as long as all of the above, so the screens take the languages in turn.
  const language = LANGUAGES[screensSeen++ % LANGUAGES.length];
  await page.evaluate(switchLanguage, language);
  for (const violation of await seriousViolations(player)) note(violation, language);
  await page.evaluate(switchLanguage, 'en');
  return [...faults].map(([fault, places]) => `${name}: ${fault} (${places.join(', ')})`);
}
