import { paths } from '../../shared/protocol/urls.js';
import { callApi } from '../net/api.js';
import { persona, preferences } from './preferences.js';
import { BASE } from './route.js';

/** If it does not get through, the daily page finds the old name on the board and tries again. */
export function sendNameToBoards(): void {
  callApi(BASE, paths.name, { profile: preferences.profile.peek(), ...persona() }).catch(() => {});
}
