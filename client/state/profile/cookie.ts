import type { NameRequest } from '../../../shared/protocol/requests.js';
import { paths } from '../../../shared/protocol/urls.js';
import { asRefusal, callApi } from '../../net/api.js';
import { persona, preferences } from '../preferences.js';
import { BASE } from '../route.js';
import { restoreProfile } from './profiles.js';
import { moveOnFrom } from './secret.js';

// Safari clears what a script has stored after a week, but not a cookie that the server has set. So that holds a copy.

/** Takes back the profile from before storage was cleared. After a failure, the next visit asks again. */
export async function recallProfile(): Promise<void> {
  if (!preferences.isProfileNew.peek()) return;
  try {
    const { kept } = await callApi<{ kept: NameRequest | null }>(BASE, paths.recallProfile, {});
    if (kept) restoreProfile(kept);
    preferences.isProfileNew.value = false;
  } catch {}
}

/** Renews the cookie, unless that may hold a profile which has yet to be recalled. */
export async function keepProfile(): Promise<void> {
  if (preferences.isProfileNew.peek()) return;
  const profile = preferences.profile.peek();
  await callApi(BASE, paths.keepProfile, { profile, ...persona() })
    .catch(async (error: unknown) => {
      if (asRefusal(error).reason === 'profile-replaced') await moveOnFrom(profile);
    })
    .catch(() => {});
}
