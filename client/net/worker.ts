import type { Fault } from '../../shared/maze/fault.js';
import { type ErrorName, Refusal } from '../../shared/protocol/errors.js';
import type { RoomAddress, ServerMessage } from '../../shared/protocol/messages.js';
import type { Hello, NewRoom, Request } from '../../shared/protocol/requests.js';
import type { OwnRace } from '../../shared/protocol/runs.js';
import type { Link, Transport } from './link.js';

/** What a server is asked by HTTP. */
export type Question =
  | { readonly type: 'create'; readonly wanted: NewRoom }
  | { readonly type: 'find'; readonly code: string; readonly seat?: string };

/** `start` comes first. An `id` names a question or a link. */
export type ToEngine =
  | { readonly type: 'start'; readonly isClassroom: boolean }
  | { readonly type: 'ask'; readonly id: string; readonly question: Question }
  | { readonly type: 'open'; readonly id: string; readonly hello: Hello }
  | { readonly type: 'request'; readonly id: string; readonly request: Request }
  | { readonly type: 'close'; readonly id: string };

export type FromEngine =
  | { readonly type: 'answer'; readonly id: string; readonly address: RoomAddress }
  | { readonly type: 'refusal'; readonly id: string; readonly reason: ErrorName; readonly fault?: Fault }
  | { readonly type: 'message'; readonly id: string; readonly message: ServerMessage }
  /** It comes outside any link, since a race that is left on its finish line still counts. */
  | { readonly type: 'save'; readonly profile: string; readonly race: OwnRace };

/** Reaches the rooms that the engine runs in a worker. */
export class WorkerTransport implements Transport {
  private readonly questions = new Map<string, (answer: RoomAddress | Promise<never>) => void>();
  private readonly links = new Map<string, (message: ServerMessage) => void>();
  private count = 0;
  private hasStarted = false;
  private failure: Refusal | null = null;

  constructor(
    private readonly worker: Worker,
    isClassroom: boolean,
    private readonly save: (profile: string, race: OwnRace) => void,
  ) {
    worker.addEventListener('message', ({ data }: MessageEvent<FromEngine>) => this.take(data));
    worker.addEventListener('error', () => (this.hasStarted ? undefined : this.failToStart()));
    this.post({ type: 'start', isClassroom });
  }

  create(wanted: NewRoom): Promise<RoomAddress> {
    return this.ask({ type: 'create', wanted });
  }

  find(code: string, seat?: string): Promise<RoomAddress> {
    return this.ask({ type: 'find', code, seat });
  }

  open(_address: RoomAddress, hello: Hello): Link {
    const id = String(++this.count);
    this.post({ type: 'open', id, hello });
    return {
      send: (request) => this.post({ type: 'request', id, request }),
      onMessage: (receive) => void this.links.set(id, receive),
      close: () => {
        this.links.delete(id);
        this.post({ type: 'close', id });
      },
    };
  }

  private post(message: ToEngine): void {
    this.worker.postMessage(message);
  }

  private ask(question: Question): Promise<RoomAddress> {
    if (this.failure) return Promise.reject(this.failure);
    const id = String(++this.count);
    this.post({ type: 'ask', id, question });
    return new Promise((settle) => this.questions.set(id, settle));
  }

  /** Its script has gone, as it does once a newer build has taken this one's place. */
  private failToStart(): void {
    this.failure = new Refusal('stale-build');
    for (const settle of this.questions.values()) settle(Promise.reject(this.failure));
    this.questions.clear();
  }

  private take(data: FromEngine): void {
    this.hasStarted = true;
    if (data.type === 'save') return this.save(data.profile, data.race);
    if (data.type === 'message') return this.links.get(data.id)?.(data.message);
    const settle = this.questions.get(data.id);
    this.questions.delete(data.id);
    settle?.(data.type === 'answer' ? data.address : Promise.reject(new Refusal(data.reason, data.fault)));
  }
}
