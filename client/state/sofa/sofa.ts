import { computed, effect, signal, untracked } from '@preact/signals';
import type { ErrorName } from '../../../shared/protocol/errors.js';
import { tabsOf } from '../../../shared/protocol/group.js';
import type { MemberInfo, RoomInfo } from '../../../shared/protocol/messages.js';
import { PLAYERS_PER_SCREEN } from '../../../shared/protocol/people.js';
import { type Hand, HANDS } from '../../input/bindings.js';
import { ownPad, setOwnPad } from '../../input/own-pads.js';
import { t } from '../../languages/translate.js';
import { isolated, sentences } from '../../languages/words.js';
import type { LiveRace } from '../../net/live-race.js';
import { SharedRace } from '../../net/shared-race.js';
import { showToast } from '../messages.js';
import { playSound } from '../sound.js';
import { likeliest, nameIfNew, onSofaOf } from './choosing.js';
import { type Device, isPad } from './devices.js';
import { watchPads } from './pads.js';
import { type SofaRegular, sofaRegulars } from './regulars.js';
import { type SofaOwner, SofaPlayer } from './sofa-player.js';

/** For a player whose gamepad has gone to somebody else, who should get it next time too. */
function disown({ device, regular }: SofaPlayer): void {
  if (isPad(device)) regular.device.value = { ...device, index: -1 };
}

/** The people who share this tab's screen with its own player, for one stay in a room. */
export class Sofa {
  readonly players = signal<readonly SofaPlayer[]>([]);
  /** Those who have a seat or are taking one. The rest have been without their gamepads for longer than a seat lasts. */
  readonly seated = computed(() => {
    const members = this.owner.room.value?.members ?? [];
    return this.players.value.filter(
      ({ id, isPresent }) => members.some((member) => member.id === id) || isPresent,
    );
  });
  /** The halves of the keyboard that are left for the tab's own player. */
  readonly freeHands = computed((): Hand[] =>
    HANDS.filter((hand) => !this.players.value.some(({ device }) => device === hand)),
  );
  private readonly stay = new AbortController();
  private hasGathered = false;

  constructor(private readonly owner: SofaOwner) {
    const stop = effect(() => {
      const [{ name }, room, me] = [owner.status.value, owner.room.value, owner.me.value];
      if (name === 'closed') untracked(() => this.end());
      else if (room && me) untracked(() => this.gather(me, room));
      // A gamepad that woke would take away the fog that the host has chosen since.
      if (room?.settings.fog) untracked(() => this.forgetUnseated());
    });
    this.stay.signal.addEventListener('abort', stop);
    if (!this.stay.signal.aborted) watchPads(this, this.stay.signal);
  }

  get isInLobby(): boolean {
    const room = this.owner.room.value;
    return room?.phase.name === 'lobby' && !room.isSolo;
  }

  get isFull(): boolean {
    return this.seated.value.length + 1 >= PLAYERS_PER_SCREEN;
  }

  /** Those who have played here before, or could, and are not in the room. */
  get absentRegulars(): SofaRegular[] {
    const [me, room] = [this.owner.me.value, this.owner.room.value];
    const seated = me && room ? onSofaOf(me, room.members).map(([, regular]) => regular) : [];
    const here = [...seated, ...this.players.value.map(({ regular }) => regular)];
    return sofaRegulars().filter((regular) => !here.includes(regular));
  }

  playerFor(id: string): SofaPlayer | undefined {
    return this.players.value.find((player) => player.id === id);
  }

  shared(race: LiveRace): SharedRace | null {
    return SharedRace.of(race, this.players.value);
  }

  add(device: Device): void {
    if (this.isFull) return showToast(t('sofa.full', { count: PLAYERS_PER_SCREEN }));
    this.forgetUnseated();
    const regular = likeliest(this.absentRegulars, device);
    if (!regular) return;
    this.seat(regular, device).connect();
    playSound('key');
  }

  /** The owner asks, since a player who is away has no connection to ask on. */
  remove(player: SofaPlayer): void {
    if (player.id === null) return this.forget(player);
    this.owner.send({ type: 'sofa-leave', member: player.id });
    if (this.owner.status.value.name === 'connected') this.forget(player);
  }

  /** For a gamepad that the owner picked up, and that joined as someone else. */
  takePadFrom(player: SofaPlayer): void {
    this.remove(player);
    if (isPad(player.device)) setOwnPad(player.device);
    disown(player);
  }

  /** The other way round. */
  giveOwnPad(): void {
    const pad = ownPad();
    if (!pad || this.isFull) return;
    setOwnPad(null);
    this.add(pad);
  }

  /** The device goes to another regular, with that one's points and record. */
  handOver(player: SofaPlayer, regular: SofaRegular): void {
    this.remove(player);
    if (this.players.value.includes(player)) return;
    this.seat(regular, player.device).connect();
    disown(player);
  }

  wake(): void {
    for (const player of this.players.value) player.wake();
  }

  /** Their seats stay for as long as the owner's does. */
  end(): void {
    this.stay.abort();
    for (const player of this.players.value) player.hangUp();
  }

  private forgetUnseated(): void {
    if (this.seated.value.length < this.players.value.length) this.players.value = this.seated.value;
  }

  /** After a reload the room says who was here. With a second tab in the room, those who are not away are that one's. */
  private gather(me: MemberInfo, { members }: RoomInfo): void {
    if (this.hasGathered) return;
    this.hasGathered = true;
    const tabs = tabsOf(me, members);
    for (const [member, regular] of onSofaOf(me, members)) {
      if (!member.away && tabs.length > 1) continue;
      const isUnplugged = regular.isUnplugged.value;
      // A device that nobody knows of is taken for a gamepad, which the next to be pressed replaces.
      const player = this.seat(regular, regular.device.value ?? { id: '', index: -1 });
      player.memberId.value = member.id;
      regular.isUnplugged.value = isUnplugged;
      if (!isUnplugged) player.connect();
    }
  }

  private seat(regular: SofaRegular, device: Device): SofaPlayer {
    const { owner } = this;
    const [me, room] = [owner.me.value, owner.room.value];
    if (me && room) nameIfNew(regular, me, room);
    regular.device.value = device;
    regular.isUnplugged.value = false;
    const player: SofaPlayer = new SofaPlayer(owner, regular, device, (reason) =>
      this.turnAway(player, reason),
    );
    this.players.value = [...this.players.value, player];
    return player;
  }

  private turnAway(player: SofaPlayer, reason: ErrorName): void {
    this.forget(player);
    if (reason === 'left' || this.owner.status.value.name !== 'connected') return;
    const name = isolated(player.regular.name.value);
    showToast(
      sentences(
        t('sofa.notIn', { name }),
        reason !== 'kicked' && reason !== 'banned' && t(`error.${reason}`),
      ),
    );
  }

  private forget(player: SofaPlayer): void {
    player.hangUp();
    this.players.value = this.players.value.filter((other) => other !== player);
  }
}
