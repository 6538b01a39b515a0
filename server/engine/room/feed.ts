import type { ErrorName } from '../../../shared/protocol/errors.js';
import { encodeFrame } from '../../../shared/protocol/frame.js';
import type { Results, ServerMessage } from '../../../shared/protocol/messages.js';
import { namedIn } from '../../../shared/protocol/renaming.js';
import { levelToWire } from '../../../shared/protocol/wire-level.js';
import type { Command } from '../../../shared/race/commands.js';
import { viewFor } from '../../../shared/race/view.js';
import { formatOf } from '../formats/index.js';
import { type FrameStream, openFrameStream } from '../race/frame-stream.js';
import { roomInfo } from './info.js';
import { isClassroom } from './moderation/classroom.js';
import { givenNamesShown, namesIn, renamed } from './moderation/names.js';
import { chatShown } from './moderation/silence.js';
import { isAway, type Listener, listenersIn, type RacePhase, type Room } from './room.js';
import { toOwnRace } from './round/own-race.js';
import { viewerFor } from './round/watching.js';

export interface Outbox {
  send(connections: readonly string[], message: ServerMessage): void;
  close(connection: string, reason: ErrorName): void;
}

function withoutMaze({ level, rows, ...rest }: Results): Results {
  return {
    ...rest,
    isMazeHidden: true,
    level: { ...level, tiles: '', features: [], lairs: [] },
    rows: rows.map((row) => ({ ...row, route: '' })),
  };
}

/** It changes whenever a name or a line that was sent earlier may no longer be right. */
function moderationStamp(room: Room): string {
  return JSON.stringify([isClassroom(room), givenNamesShown(room), room.silences]);
}

/** Tells one room's members and screens what they may know, and remembers what they have been told. */
export class Feed {
  /** Each part of the room's public info, as JSON, when members last heard of it. */
  private readonly announced = new Map<string, string>();
  /** By viewer, for the race under way. */
  private readonly streams = new Map<number, FrameStream>();
  private moderation: string;

  constructor(
    private readonly room: Room,
    private readonly outbox: Outbox,
  ) {
    this.moderation = moderationStamp(room);
  }

  send(listeners: readonly Listener[], message: ServerMessage): void {
    if (typeof message !== 'string' && message.type === 'results')
      this.sendResults(listeners, message.results);
    else this.deliver(listeners, message);
  }

  broadcast(message: ServerMessage): void {
    this.send(listenersIn(this.room), message);
  }

  disconnect({ connection }: Listener, reason: ErrorName): void {
    if (connection !== null) this.outbox.close(connection, reason);
  }

  /** Sends the parts of the room's info that have changed, and any alerts. */
  announce(): void {
    this.sendCorrections();
    const parts = Object.entries(roomInfo(this.room)).filter(([name, value]) => {
      const json = JSON.stringify(value);
      const differs = json !== this.announced.get(name);
      this.announced.set(name, json);
      return differs;
    });
    if (parts.length > 0) this.broadcast({ type: 'change', room: Object.fromEntries(parts) });
    for (const member of this.room.members) {
      if (member.alerts.length > 0 && !isAway(member))
        this.send([member], { type: 'alerts', alerts: member.alerts.splice(0) });
    }
  }

  /** Brings one listener up to date with whatever is going on. */
  sendCurrentState(listener: Listener): void {
    const { phase } = this.room;
    if (phase.name === 'race') this.sendSnapshots(phase, [listener]);
    if (phase.name === 'results') this.send([listener], { type: 'results', results: phase.results });
    // Last, so that a client is never told of a race or results that it does not have yet.
    this.send([listener], { type: 'room', room: roomInfo(this.room) });
  }

  sendNewRace(phase: RacePhase): void {
    this.streams.clear();
    this.sendSnapshots(phase, listenersIn(this.room));
  }

  sendSnapshots(phase: RacePhase, listeners: readonly Listener[]): void {
    const { race, entrants, startsAtMs, goTick, pausedAt, pausesAt, relaxed } = phase;
    for (const [viewer, audience] of this.audiences(phase, listeners)) {
      const stream = this.streams.get(viewer) ?? openFrameStream(race, viewer);
      this.streams.set(viewer, stream);
      const snapshot = {
        serial: this.room.raceCount,
        startsAtMs,
        goTick,
        pausedAt,
        pausesAt,
        relaxed,
        mode: race.mode,
        level: levelToWire(viewFor(race, viewer).level),
        entrants,
        chaserCount: race.state.chasers.length,
        fog: race.fog,
        viewer,
        trail: race.fog ? [...new Set(race.trails[viewer])] : [],
        frame: encodeFrame(stream.snapshot(), race.level.keys),
      };
      this.send(audience, { type: 'snapshot', snapshot });
    }
  }

  sendFrames(phase: RacePhase, issued: readonly Command[]): void {
    const audiences = this.audiences(phase, listenersIn(this.room));
    for (const [viewer, stream] of this.streams) {
      const audience = audiences.get(viewer);
      const frame = audience && stream.next(issued);
      if (frame) this.send(audience, encodeFrame(frame, phase.race.level.keys));
      // Whoever takes this view next begins with a snapshot, which opens it afresh.
      if (!audience) this.streams.delete(viewer);
    }
  }

  /** The room's info names only those who are here, but a race, its results and the chat may name some who have left. */
  private sendCorrections(): void {
    const { room } = this;
    const stamp = moderationStamp(room);
    if (stamp === this.moderation) return;
    this.moderation = stamp;
    const { phase } = room;
    const people =
      phase.name === 'race' ? phase.entrants : phase.name === 'results' ? namedIn(phase.results) : [];
    this.send(room.members, { type: 'corrections', people, chat: chatShown(room) });
    this.send(room.screens, { type: 'corrections', people, chat: [] });
  }

  private sendResults(listeners: readonly Listener[], results: Results): void {
    this.sendStageRun(listeners);
    const barred = listeners.filter((each) => formatOf(this.room).hidesMaze?.(this.room, results, each));
    if (barred.length > 0) this.deliver(barred, { type: 'results', results: withoutMaze(results) });
    this.deliver(
      listeners.filter((each) => !barred.includes(each)),
      { type: 'results', results },
    );
  }

  /** Until a stage's run is stored, its player gets a copy with the results. */
  private sendStageRun(listeners: readonly Listener[]): void {
    const { phase, members } = this.room;
    const record = phase.name === 'results' ? phase.unsaved : null;
    const run = record?.tour && record.runs[0];
    if (!run) return;
    const tabs = members.filter((member) => member.player === run.player && listeners.includes(member));
    this.deliver(tabs, { type: 'own-race', race: toOwnRace(record, run) });
  }

  private deliver(listeners: readonly Listener[], message: ServerMessage): void {
    const connections: string[] = [];
    for (const { connection } of listeners) if (connection !== null) connections.push(connection);
    if (connections.length === 0) return;
    this.outbox.send(
      connections,
      typeof message === 'string' ? message : renamed(message, namesIn(this.room)),
    );
  }

  /** Connected listeners by the view that they get, so that those who share one share a message. */
  private audiences(phase: RacePhase, listeners: readonly Listener[]): Map<number, Listener[]> {
    const byViewer = new Map<number, Listener[]>();
    for (const listener of listeners) {
      const viewer = isAway(listener) ? null : viewerFor(this.room, phase, listener);
      if (viewer === null) continue;
      const audience = byViewer.get(viewer);
      if (audience) audience.push(listener);
      else byViewer.set(viewer, [listener]);
    }
    return byViewer;
  }
}
