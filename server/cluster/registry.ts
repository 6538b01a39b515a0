import { Redis } from 'ioredis';
import { LEASE_MS } from './directory.js';

export const HEARTBEAT_MS = 1000;
const TIMEOUT_MS = 2000;
/** After an outage, owners get this long to renew their leases and write their rooms back before any is judged lost. */
const SETTLE_MS = 3000;
const ROOM_KEY = 'mazerush:room:';
const LAPSED = 'lapsed ';
/** What a takeover adds to a room's revision: more than its old owner can have added unheard. */
const TAKEOVER = 1_000_000;

/**
 * Each script is atomic, and Redis's own expiry ends leases. An owner is `PROCESS_ID:random`, new for each life.
 *
 * - `mazerush:lease:OWNER` exists while the owner is alive. It holds 1 if the owner is full.
 * - `mazerush:loads` is a sorted set of the owners that take rooms.
 * - `mazerush:room:CODE` is a hash of `owner`, `checkpoint` and `revision`. An empty owner means "free to take",
 *   and `ended` stops an old owner from writing the room back.
 * - `mazerush:steady` holds the time since which heartbeats have arrived without a break.
 */
const PRELUDE = `
local function key(name) return 'mazerush:' .. name end
local function now() local time = redis.call('TIME') return time[1] * 1000 + math.floor(time[2] / 1000) end
local function settled() return now() - tonumber(redis.call('GET', key('steady')) or now()) >= ${SETTLE_MS} end
local function leastLoaded(evenIfFull)
  for _, owner in ipairs(redis.call('ZRANGE', key('loads'), 0, -1)) do
    local full = redis.call('GET', key('lease:' .. owner))
    if not full then redis.call('ZREM', key('loads'), owner)
    elseif evenIfFull or full == '0' then
      redis.call('ZINCRBY', key('loads'), 1, owner)
      return owner
    end
  end
end
local function write(room, owner, revision, checkpoint, seconds)
  redis.call('HSET', room, 'owner', owner, 'revision', revision, 'checkpoint', checkpoint)
  redis.call('EXPIRE', room, seconds)
end
`;

const SCRIPTS = {
  // owner, load, full. Says whether the lease had held.
  renew: `
    local held = redis.call('SET', key('lease:' .. ARGV[1]), ARGV[3], 'PX', ${LEASE_MS}, 'GET')
    redis.call('ZADD', key('loads'), ARGV[2], ARGV[1])
    redis.call('SET', key('steady'), now(), 'NX')
    redis.call('PEXPIRE', key('steady'), ${SETTLE_MS})
    return held and 'held' or 'lapsed'`,
  // code, checkpoint, seconds. A kept room opens again under its code, so it must outrank its own end, even one that Redis has forgotten.
  place: `
    local room = key('room:' .. ARGV[1])
    if (redis.call('HGET', room, 'owner') or 'ended') ~= 'ended' then return 'taken' end
    local owner = leastLoaded(false)
    if not owner then return leastLoaded(true) and 'full' or 'unsure' end
    local revision = math.max(now() * 1000, (redis.call('HGET', room, 'revision') or 0) + ${TAKEOVER})
    write(room, owner, string.format('%.0f', revision), ARGV[2], ARGV[3])
    return owner`,
  // code, an owner known to be gone. A room with no owner, or with that one, is given to another here.
  locate: `
    local room = key('room:' .. ARGV[1])
    local owner = redis.call('HGET', room, 'owner')
    if owner == 'ended' then return 'none' end
    if owner and redis.call('EXISTS', key('lease:' .. owner)) == 1 then return owner end
    if not settled() then return 'unsure' end
    if not owner then return 'none' end
    if owner ~= '' and owner ~= ARGV[2] then return '${LAPSED}' .. owner end
    owner = leastLoaded(false) or leastLoaded(true)
    if not owner then return 'unsure' end
    redis.call('HSET', room, 'owner', owner)
    redis.call('HINCRBY', room, 'revision', ${TAKEOVER})
    return owner`,
  // code, owner, revision, checkpoint, seconds. Redis may have gone back in time, so its idea of the owner does not count.
  write: `
    local room = key('room:' .. ARGV[1])
    if tonumber(redis.call('HGET', room, 'revision') or 0) >= tonumber(ARGV[3]) then return 'lost' end
    write(room, ARGV[2], ARGV[3], ARGV[4], ARGV[5])
    return 'written'`,
};

export function processOf(owner: string): string {
  return owner.replace(/:.*/s, '');
}

/** The cluster's shared record in Redis. Every call fails at once while Redis is down. */
export class Registry {
  private readonly redis: Redis;
  /** Why the connection is down. A command that fails meanwhile says only that it is. */
  private linkFailure: Error | null = null;

  /** `onConnected` is called for each new connection, which may lead to a Redis that knows less than the last. */
  constructor(
    url: string,
    private readonly keepSeconds: number,
    onConnected: () => void,
  ) {
    this.redis = new Redis(url, {
      lazyConnect: true,
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      maxRetriesPerRequest: 0,
      commandTimeout: TIMEOUT_MS,
      connectTimeout: TIMEOUT_MS,
      // After a failover the address leads to the new primary, but an open connection goes silent or stays with the old.
      socketTimeout: TIMEOUT_MS,
      reconnectOnError: ({ message }) => /READONLY|MASTERDOWN/.test(message),
      retryStrategy: () => 250,
    });
    // The heartbeat reports an outage, once.
    this.redis
      .on('error', (error) => (this.linkFailure = error))
      .on('ready', () => (this.linkFailure = null))
      .on('ready', onConnected);
  }

  connect(): Promise<void> {
    return this.redis.connect();
  }

  async renew(owner: string, load: number, full: boolean): Promise<boolean> {
    return (await this.run('renew', owner, load, Number(full))) === 'held';
  }

  /** The owner, or `taken`, `full` or `unsure`. */
  place(code: string, checkpoint: Buffer): Promise<string> {
    return this.run('place', code, checkpoint, this.keepSeconds);
  }

  /** The owner, or `none` or `unsure`. An owner with no lease here loses the room, unless it is alive elsewhere. */
  async locate(code: string, isAlive: (owner: string) => Promise<boolean>, gone = ''): Promise<string> {
    const answer = await this.run('locate', code, gone);
    if (!answer.startsWith(LAPSED)) return answer;
    const owner = answer.slice(LAPSED.length);
    return (await isAlive(owner)) ? owner : this.locate(code, isAlive, owner);
  }

  /** False if Redis has a newer copy, which means that the room is someone else's by now. */
  async write(code: string, owner: string, revision: number, checkpoint: Uint8Array | ''): Promise<boolean> {
    const answer = await this.run('write', code, owner, revision, Buffer.from(checkpoint), this.keepSeconds);
    return answer === 'written';
  }

  async read(code: string): Promise<{ owner: string; revision: number; checkpoint: Buffer } | null> {
    const fields = ['owner', 'revision', 'checkpoint'];
    const [owner, revision, checkpoint] = await this.redis.hmgetBuffer(ROOM_KEY + code, ...fields);
    return checkpoint?.length ? { owner: String(owner), revision: Number(revision), checkpoint } : null;
  }

  /** The codes of the rooms whose owners have let go, or have no lease here. */
  async *unowned(): AsyncIterable<string> {
    const listed = await this.redis.zrange('mazerush:loads', 0, '-1');
    const leases = await Promise.all(listed.map((owner) => this.redis.exists(`mazerush:lease:${owner}`)));
    const alive = listed.filter((_, index) => leases[index]);
    for await (const keys of this.redis.scanStream({ match: `${ROOM_KEY}*`, count: 1000 })) {
      const owners = await Promise.all<string | null>(
        keys.map((key: string) => this.redis.hget(key, 'owner')),
      );
      for (const [index, owner] of owners.entries())
        if (owner !== 'ended' && !alive.includes(owner ?? '')) yield keys[index].slice(ROOM_KEY.length);
    }
  }

  /** True for only one process in each span of this length. */
  async takeTurn(job: string, ms: number): Promise<boolean> {
    return (await this.redis.set(`mazerush:turn:${job}`, '', 'PX', ms, 'NX')) !== null;
  }

  async stopTakingRooms(owner: string): Promise<void> {
    await this.redis.zrem('mazerush:loads', owner);
  }

  async endLease(owner: string): Promise<void> {
    await this.redis.del(`mazerush:lease:${owner}`);
  }

  close(): void {
    this.redis.disconnect();
  }

  private async run(script: keyof typeof SCRIPTS, ...values: (string | number | Buffer)[]): Promise<string> {
    return this.redis.eval(PRELUDE + SCRIPTS[script], 0, ...values).then(String, (error: unknown) => {
      throw this.linkFailure ?? error;
    });
  }
}
