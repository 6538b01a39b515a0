import { hostname } from 'node:os';
import * as z from 'zod/mini';

export class ConfigError extends Error {
  override name = 'ConfigError';
}

export interface Setting<T> {
  /** What `--help` shows for the value. */
  readonly value: string;
  /** The flag alone turns it on. */
  readonly isSwitch?: boolean;
  readonly help: string;
  readonly expected: string;
  readonly schema: z.ZodMiniType<T>;
  readonly fallback: T;
  /** For a default that follows other settings. `fallback` is then what it gives while they have their own defaults. */
  readonly derive?: (others: { connectionsPerAddress: number; replayDays: number }) => T;
}

export const CONNECTIONS_PER_ADDRESS = 200;
const MAX_REPLAY_MB = 5000;

function count(fallback: number, help: string, min = 1, max = 1e9): Setting<number> {
  const digits = z.pipe(z.coerce.string().check(z.regex(/^\d+$/)), z.transform(Number));
  const schema = z.pipe(digits, z.number().check(z.gte(min), z.lte(max)));
  return { value: 'N', help, expected: `a whole number from ${min} to ${max}`, schema, fallback };
}

/** An operator who lets more people share an address needs to raise only --connections-per-address. */
function perAddress(fallback: number, help: string): Setting<number> {
  return {
    ...count(fallback, `${help} (default: ${fallback}, or more in step with --connections-per-address)`),
    derive: ({ connectionsPerAddress }) =>
      Math.ceil(fallback * Math.max(1, connectionsPerAddress / CONNECTIONS_PER_ADDRESS)),
  };
}

function text<T extends string | undefined>(value: string, fallback: T, help: string): Setting<string | T> {
  return { value, help, expected: 'some text', schema: z.string().check(z.minLength(1)), fallback };
}

function onOrOff(help: string): Setting<boolean> {
  const schema = z.union([z.boolean(), z.stringbool()]);
  return { value: 'on|off', isSwitch: true, help, expected: 'on or off', schema, fallback: false };
}

function url(protocol: RegExp, example: string, help: string): Setting<string | undefined> {
  return {
    ...text('URL', undefined, help),
    expected: `a URL such as ${example}`,
    schema: z.url({ protocol }),
  };
}

/** A password's bare slash usually spoils the URL. After digits it does not: they are read as a port. */
function serviceUrl(protocol: RegExp, example: string, help: string): Setting<string | undefined> {
  return {
    ...url(protocol, `${example}. In a password, write / as %2F, ? as %3F and # as %23`, help),
    schema: z.url({ protocol }).check(z.refine((given) => !/^\w+:\/\/[^/@]*:\d*\/[^?]*@/.test(given))),
  };
}

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];

/** Each is a flag (`--public-url`) and an environment variable (`PUBLIC_URL`). */
export const SETTINGS = {
  port: count(3000, 'port to listen on, or 0 for any free one', 0, 65_535),
  host: text('H', undefined, 'address to listen on (default: all of them)'),
  publicUrl: url(/^https?$/, 'https://example.org/maze/', 'address that players use, with any sub-path'),
  dataDir: text('DIR', 'data', 'folder for the SQLite database'),
  databaseUrl: serviceUrl(
    /^postgres(ql)?$/,
    'postgres://user:password@host/database',
    'use PostgreSQL instead of SQLite',
  ),
  replayDays: count(30, 'days until a replay that is on no board expires, or 0 for never', 0, 36_500),
  maxReplayMb: {
    ...count(
      MAX_REPLAY_MB,
      `megabytes of replays past which the oldest go, or 0 for no cap (default: ${MAX_REPLAY_MB}, or 0 with --replay-days 0)`,
      0,
    ),
    derive: ({ replayDays }) => (replayDays === 0 ? 0 : MAX_REPLAY_MB),
  },
  roomDays: count(
    180,
    'days for which a room is kept after its last use, and a cup after its end, or 0 for ever',
    0,
    36_500,
  ),
  redisUrl: serviceUrl(/^rediss?$/, 'redis://host:6379', 'join the cluster that shares this Redis'),
  processId: {
    ...text(
      'ID',
      undefined,
      'name by which nginx routes to this process (default in a cluster: HOSTNAME-PORT)',
    ),
    expected: 'up to 64 letters, digits, dashes and underscores',
    schema: z.string().check(z.regex(/^[\w-]{1,64}$/)),
  },
  trustProxy: {
    ...count(
      0,
      'how many proxies in front may set X-Forwarded-For (default: a tunnel on this machine, within a shared limit)',
      0,
      10,
    ),
    fallback: undefined as number | undefined,
  },
  metricsToken: {
    ...text(
      'TOKEN',
      undefined,
      'serve /metrics to any request with this bearer token, and no other (default: only to direct ones from a private network)',
    ),
    expected: 'letters, digits and punctuation, without spaces',
    schema: z.string().check(z.regex(/^[!-~]+$/)),
  },
  logLevel: {
    ...text('LEVEL', 'info', LOG_LEVELS.join(', ')),
    expected: `one of ${LOG_LEVELS.join(', ')}`,
    schema: z.enum(LOG_LEVELS),
  },
  classroom: onOrOff('give everyone a made-up name and turn chat off, in every room, board and replay'),
  seatSeconds: count(300, 'how long a seat is kept for someone away'),
  maxRooms: count(500, 'rooms in one process'),
  maxPlayers: count(1600, 'seats in one process, past which it takes no new rooms'),
  maxMembers: count(64, 'racers and spectators in one room'),
  connectionsPerAddress: count(CONNECTIONS_PER_ADDRESS, 'open connections from one address'),
  seatsPerAddress: perAddress(300, 'seats taken from one address, whether present or away'),
  keptRoomsPerAddress: perAddress(
    300,
    'kept rooms that one address opened, past which its new ones are not kept',
  ),
  replayMbPerAddress: perAddress(100, 'megabytes of replays a day from the rooms that one address opened'),
  readRate: perAddress(
    30,
    'boards, progress and replays a second for one address, averaged over ten seconds',
  ),
  roomsPerMinute: count(60, 'rooms that one address may create in a minute'),
  botsPerAddress: count(1000, 'rivals and chasers racing in the rooms that one address opened'),
  cpuPerAddress: perAddress(
    30,
    'percent of a core for the rooms that one address opened, past which they start no race',
  ),
  wrongCodesPerMinute: count(60, 'wrong room codes that one address may try in a minute'),
  messageRate: count(60, 'messages a second on one connection, averaged over five seconds'),
  maxMessageBytes: count(8192, 'size of one message', 512, 1e6),
} satisfies Record<string, Setting<unknown>>;

export type Config = { readonly [Name in keyof typeof SETTINGS]: (typeof SETTINGS)[Name]['fallback'] };

export function flagFor(name: string): string {
  return `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

export function variableFor(name: string): string {
  return name.replace(/[A-Z]/g, '_$&').toUpperCase();
}

/** Checks what was given and fills in the rest. A bad value is not repeated, since a URL may hold a password. */
export function readConfig(given: Readonly<Record<string, unknown>>): Config {
  const settings = Object.entries<Setting<unknown>>(SETTINGS);
  const isUnset = (name: string): boolean => given[name] === undefined || given[name] === '';
  const entries = settings.map(([name, { schema, expected, fallback }]) => {
    if (isUnset(name)) return [name, fallback];
    const parsed = schema.safeParse(given[name]);
    if (!parsed.success)
      throw new ConfigError(`${flagFor(name)} (${variableFor(name)}) must be ${expected}.`);
    return [name, parsed.data];
  });
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- built from the table that defines the type
  const config = Object.fromEntries(entries) as Config;
  for (const [name, { derive }] of settings)
    if (derive && isUnset(name)) Object.assign(config, { [name]: derive(config) });
  if (config.redisUrl !== undefined && config.databaseUrl === undefined) {
    throw new ConfigError(
      '--redis-url (REDIS_URL) needs --database-url (DATABASE_URL): processes cannot share SQLite.',
    );
  }
  return config;
}

export function processIdOf({ processId, redisUrl, port }: Config): string {
  return processId ?? (redisUrl === undefined ? 'main' : `${hostname().replace(/[^\w-]/g, '-')}-${port}`);
}

/** The path under which players reach the game, with a slash at each end. */
export function basePathOf({ publicUrl }: Config): string {
  return publicUrl === undefined ? '/' : new URL(publicUrl).pathname.replace(/\/?$/, '/');
}
