import type { VNode } from 'preact';
import { isMatchUnderWay } from '../../../shared/formats/match.js';
import { MODE_TERMS, placesIn } from '../../../shared/modes/terms.js';
import { holdersOf } from '../../../shared/protocol/group.js';
import type { MemberInfo, RivalInfo, RoomInfo } from '../../../shared/protocol/messages.js';
import { t } from '../../languages/translate.js';
import { isolated } from '../../languages/words.js';
import { CARDS } from '../lobby/cards.js';
import { Icon } from '../parts/icon.js';
import { Interval } from './interval.js';
import { type Line, Roll } from './roll.js';
import type { ScreenProps } from './screen-client.js';

/** Those who would line up now. Rivals get the places that are left. */
export function fieldOf({ members, rivals, settings }: RoomInfo): (MemberInfo | RivalInfo)[] {
  const people = members.filter(({ role }) => role === 'racer');
  return [...people, ...rivals.slice(0, Math.max(0, placesIn(settings) - people.length))];
}

function noteOn(room: RoomInfo, person: MemberInfo | RivalInfo): string {
  if ('skill' in person) return t('teams.noteStandIn');
  if (person.away) return t('common.away');
  if (person.role === 'spectator') return t(person.waiting ? 'members.waiting' : 'members.watching');
  if (person.ready) return t('members.ready');
  return person.id === room.hostId ? t('members.host', { deputy: room.hostIsDeputy }) : '';
}

function lineOf(room: RoomInfo, person: MemberInfo | RivalInfo): Line {
  const holdsCup = holdersOf(room.group).some(({ id }) => id === person.id);
  const note = (
    <>
      {holdsCup && <Icon name="crown" />}
      {noteOn(room, person)}
    </>
  );
  if ('skill' in person) return { person, note };
  return { person, note, tone: person.away ? 'gone' : person.ready ? 'out' : undefined };
}

/** What will be played, in a line. */
function programmeOf({ settings, playlist }: RoomInfo): string {
  const { mode, rounds, world, fog } = settings;
  const [card] = CARDS.find(([, preset]) => preset.mode === mode)!;
  const counts = (setting: 'rounds' | 'fog'): boolean => !MODE_TERMS[mode].ignores.includes(setting);
  return [
    t(`card.${card}`),
    card === 'Party cup' ? false : t(`cardBlurb.${card}`),
    rounds > 1 && counts('rounds') && t('screen.rounds', { count: rounds }),
    playlist.mazes.length === 0 && world !== 'mixed' && t(`world.${world}`),
    fog && counts('fog') && t('variant.Fog'),
    settings.relaxed && t('helps.relaxed'),
  ]
    .filter(Boolean)
    .join(' · ');
}

function statusOf({ members, hostId, match }: RoomInfo): string {
  const host = members.find(({ id }) => id === hostId);
  if (isMatchUnderWay(match))
    return t('lobby.underWay', { round: match.roundsPlayed + 1, rounds: match.rounds });
  if (!host) return t('room.nobodyHere');
  return t(host.away ? 'room.waitingToReturn' : 'room.waitingToStart', { name: isolated(host.name) });
}

export function ScreenLobby({ screen, room }: ScreenProps): VNode {
  const field = fieldOf(room);
  const everyone = [...field, ...room.members.filter(({ role }) => role !== 'racer')];
  const name = room.group?.name;
  return (
    <Interval
      screen={screen}
      room={room}
      state="lobby"
      title={name || programmeOf(room)}
      isName={Boolean(name)}
      subtitle={name ? programmeOf(room) : undefined}
    >
      <section class="card">
        <h2>{t('screen.racers', { count: field.length })}</h2>
        <Roll
          label={t('members.title')}
          sections={[{ lines: everyone.map((person) => lineOf(room, person)) }]}
          emotes={screen.chat.emotes.value}
        />
        <p class="tv-status">{statusOf(room)}</p>
      </section>
    </Interval>
  );
}
