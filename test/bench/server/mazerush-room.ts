import { io } from 'socket.io-client';
import { LiveRace } from '../../../client/net/live-race.js';
import { Session } from '../../../client/net/session.js';
import { readPayload } from '../../../client/net/socket.js';
import { range } from '../../../shared/base/lists.js';
import { decodeFrame, encodeFrame } from '../../../shared/protocol/frame.js';
import { EVENT } from '../../../shared/protocol/messages.js';
import { PRESETS } from '../../../shared/modes/settings.js';
import { STAGES } from '../../../shared/formats/tour/stages.js';
import { addDriver, afterReading, totals, voteAmong } from './driver.js';

const FRAMES_AT_ONCE = 3;
/** Tells a session that its link is alive, or it would ping more often than a real one. */
const PULSE = { type: 'alerts', alerts: [] };
const WANTED = {
  cup: () => ({ settings: PRESETS['Party cup'] }),
  tour: (index) => ({ stage: index % STAGES.length }),
  race: () => ({ settings: {} }),
  party: () => ({ settings: { mode: 'party' } }),
  fog: () => ({ settings: { fog: true } }),
};

/** Each frame makes a client predict afresh. Chasers' strides come far enough ahead to take frames three at a time. */
function frameTaker(session) {
  let batch = { race: null, frames: [] };
  return (text) => {
    if (session.race?.snapshot.fog) return session.receive(text);
    if (batch.race !== session.race) batch = { race: session.race, frames: [] };
    if (batch.frames.push(decodeFrame(text, [])) < FRAMES_AT_ONCE) return;
    const frames = batch.frames.splice(0);
    session.receive(
      encodeFrame({ ...frames.at(-1), commands: frames.flatMap(({ commands }) => commands) }, []),
    );
  };
}

function drive(job, session, socket, eyes) {
  const look = () => {
    session.keepTime();
    const { race } = eyes();
    if (!race || !session.race || race.countdownMs > 0) return null;
    const { state, scenery } = race;
    // In fog, whoever has finished is shown someone else.
    const racer = state.racers[session.race.self];
    if (!racer) return null;
    const [stunned, dashReady] = [state.tick < racer.stunnedUntil, state.tick >= racer.dashReadyAt];
    return { level: scenery.level, fog: scenery.fog, state, racer, stunned, dashReady };
  };
  addDriver(job, look, (action) => {
    const { race } = eyes();
    const { tick } = race.prediction.press(session.race.self, action, Math.floor(race.tick) + 1);
    socket.emit(EVENT, { type: 'act', tick, action });
  });
}

/** Opens a room from an address of its own, as a proxy would report it, and seats its players. Returns how to start it. */
export async function openRoom(job, index) {
  const from = { 'X-Forwarded-For': `198.18.${index >> 8}.${index & 255}` };
  const answer = await fetch(`${job.url}api/rooms`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...from },
    body: JSON.stringify(WANTED[job.room](index)),
  });
  const { code, socketPath, build } = await answer.json();
  const sessions = [];
  const start = (stage) => sessions[0].send({ type: 'start', sameMaze: false, stage });

  function goOn(session) {
    const { format } = session.room;
    if (format.vote) voteAmong(format.vote.choices, job, (twist) => session.send({ type: 'vote', twist }));
    else if (session === sessions[0])
      afterReading(() => start(format.name === 'stage' ? (format.stage + 1) % STAGES.length : undefined));
  }

  for (const seat of range(job.roomSize)) {
    const look = { shape: seat, colour: seat };
    const socket = io(job.url, {
      path: `/${socketPath}`,
      auth: { build, code, profile: crypto.randomUUID(), name: `Racer ${seat}`, look },
      extraHeaders: from,
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
    });
    const session = new Session(() => performance.now());
    session.runRacesWith(LiveRace);
    // Messages are handed over below, some of them in batches.
    session.attach({ send: (request) => socket.emit(EVENT, request), onMessage() {} });
    sessions.push(session);
    // Without fog all get the same frames, so one of them works the race out for all, to spare this process.
    const eyes = () => (session.race?.snapshot.fog ? session : sessions[0]);
    const takeFrame = frameTaker(session);
    socket
      .on('disconnect', () => totals.drops++)
      .onAny((_event, payload) => {
        const message = readPayload(payload);
        if (typeof message === 'string')
          return eyes() === session ? takeFrame(message) : session.receive(PULSE);
        session.receive(message);
        if (message.room?.phase?.replay?.name === 'saving') goOn(session);
        if (message.error === 'too-many-bots' || message.alerts?.includes('cup-held')) totals.refusals++;
      });
    await new Promise((resolve) => socket.once(EVENT, resolve));
    drive(job, session, socket, eyes);
  }
  return start;
}
