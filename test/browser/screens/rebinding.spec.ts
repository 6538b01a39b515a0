import { expect, test } from '../fixtures.js';
import { faultsAtEverySize } from './every-size.js';

test('the keys and buttons fit every screen', async ({ visit }) => {
  const player = await visit(undefined, { reducedMotion: 'reduce' });
  await player.button('Options').click();
  await player.button('Keys and buttons').click();
  await expect(player.button('Reset all keys')).toBeVisible();
  const faults = await faultsAtEverySize(player, 'keys');
  // The longest names, in the longest message.
  for (const [slot, key] of [
    ['Power (left hand): E', 'ShiftRight'],
    ['Left (right hand): ←', 'Backspace'],
    ['Left (right hand): Backspace', 'ShiftRight'],
  ]) {
    await player.button(slot).click();
    await player.page.keyboard.press(key);
  }
  // Rows scroll under the message on purpose.
  await player.button('Keyboard').scrollIntoViewIfNeeded();
  faults.push(...(await faultsAtEverySize(player, 'keys-swapped')));
  await player.button('Reset all keys').click();
  await expect(player.button('Power (left hand): E')).toBeVisible();
  await player.button('Gamepad').click();
  faults.push(...(await faultsAtEverySize(player, 'buttons')));
  expect(faults).toEqual([]);
});
