import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t } from '../../languages/translate.js';
import { persona, preferences } from '../../state/preferences.js';
import type { RoomClient } from '../../state/room-client.js';
import { HelpSwitches } from '../helps/switches.js';
import { isNameFixed, OwnName } from '../moderation/own-name.js';
import { useHostParts } from '../moderation/use-host-parts.js';
import { Dialog } from '../parts/dialog.js';
import { useLoaded } from '../parts/hooks.js';
import { LookPicker } from '../parts/persona.js';

/** Only a newcomer needs it, so it is kept out of the menu's download. */
function WelcomePicture(): VNode {
  const HowTo = useLoaded(() => import('./how-to.js'), 'how-to').value?.HowTo;
  return <div class="welcome-picture">{HowTo && <HowTo look={persona().look} />}</div>;
}

/** A guest who is new to the game also sees how it is played. */
export function OwnRacerDialog({ client }: { client: RoomClient }): VNode {
  const { isNew, name, helps } = preferences;
  const [room, me] = [client.room.value, client.me.value];
  const mayRename = client.isHost.value && !room?.hostIsDeputy && isNameFixed(room, me) && !isNew.value;
  const parts = useHostParts(mayRename).value;
  const firstName = useRef(name.value);
  const save = (event?: Event): void => {
    event?.preventDefault();
    client.send({ type: 'appearance', ...persona() });
    client.isEditingRacer.value = isNew.value = false;
  };
  // It closes as a newcomer's race starts, unless they have begun to type a name.
  const mustRun = client.race.value?.ownRacer && isNew.value && name.value === firstName.current;
  useEffect(() => (mustRun ? save() : undefined), [Boolean(mustRun)]);
  return (
    <Dialog title={t(isNew.value ? 'persona.welcome' : 'persona.title')} onClose={save}>
      <form class="column own-racer" onSubmit={save}>
        {isNew.value && <WelcomePicture />}
        <div class="row">
          <OwnName room={room} member={me} />
          <button class="primary">{t(isNew.value ? 'persona.go' : 'common.done')}</button>
        </div>
        <LookPicker />
        {!isNew.value && <HelpSwitches value={helps.value} onChange={(chosen) => (helps.value = chosen)} />}
      </form>
      {parts && room && me && (
        <parts.RenameButton
          room={room}
          member={me}
          send={(intent) => {
            client.send(intent);
            save();
          }}
        />
      )}
    </Dialog>
  );
}
