import { batch } from '@preact/signals';
import { paths } from '../../../shared/protocol/urls.js';
import { t } from '../../languages/translate.js';
import { asRefusal, callApi } from '../../net/api.js';
import { showToast } from '../messages.js';
import { isProfileToken, newToken, preferences } from '../preferences.js';
import { BASE } from '../route.js';
import { recall, remember } from '../storage.js';
import { passProgressOn } from '../tour.js';

const nextKey = (profile: string): string => `nextSecret.${profile}`;

/** The new secret is stored before it is sent, since the server may take it and its answer be lost. Throws a `Refusal`. */
export async function replaceSecret(): Promise<void> {
  const profile = preferences.profile.peek();
  const pending = recall('localStorage', nextKey(profile));
  const next = isProfileToken(pending) ? pending : newToken();
  remember('localStorage', nextKey(profile), next);
  await callApi(BASE, paths.replaceSecret, { profile, next });
  await passProgressOn(profile, next);
  preferences.profile.value = next;
  remember('localStorage', nextKey(profile), null);
}

/** For a secret that no longer works. Unless it was this browser that replaced it, the browser starts afresh. */
export async function moveOnFrom(profile: string): Promise<void> {
  if (preferences.profile.peek() !== profile) return;
  if (recall('localStorage', nextKey(profile)) !== null) {
    const failure = await replaceSecret().then(() => null, asRefusal);
    if (failure?.reason !== 'profile-replaced') return;
  }
  batch(() => {
    preferences.profile.value = newToken();
    preferences.stagesWon.value = 0;
  });
  showToast(t('error.profile-replaced'), 'long');
}
