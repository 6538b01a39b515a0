// What a person who runs the server is told when something it depends on fails: one line, with the cause and the remedy.

/** A pattern for an error's code or message, and what to do about it. The first to match counts. */
type Remedies = readonly (readonly [sign: RegExp, remedy: string])[];

const UNREACHABLE =
  /connect E|ECONNREFUSED|ECONNRESET|ENOTFOUND|EAI_AGAIN|E\w+UNREACH|ETIMEDOUT|time(d )?out|terminated/i;
const UNTRUSTED = /SELF_SIGNED|UNABLE_TO_(VERIFY|GET)|CERT_/;

const POSTGRES: Remedies = [
  [/ALTNAME_INVALID/, 'In DATABASE_URL, use the host name that the certificate is for.'],
  [
    UNTRUSTED,
    "Add sslrootcert=FILE to DATABASE_URL, naming your provider's CA certificate, or use sslmode=no-verify to encrypt without checking.",
  ],
  [/(ENOENT|EACCES).* open /, 'Correct the certificate file that DATABASE_URL names.'],
  [/does not support SSL/, 'Take sslmode out of DATABASE_URL.'],
  [/no encryption|SSL.* required/, 'Add sslmode=verify-full to DATABASE_URL.'],
  [/^28|password/, 'Check the user and the password in DATABASE_URL, or in PGPASSWORD.'],
  [/^3D000/, 'Create that database, or correct its name in DATABASE_URL.'],
  [/^42501/, 'Make the user in DATABASE_URL the owner of the database.'],
  [/^25006/, 'Point DATABASE_URL at the primary, and not at a replica.'],
  [UNREACHABLE, 'Check that it is running, and the host and port in DATABASE_URL.'],
];

const SQLITE: Remedies = [
  [
    /MODULE_NOT_FOUND|Neon: unsupported/,
    'Run npm ci on this machine. On Windows arm64, which libsql has no build for, install the x64 Node.js first. Or use PostgreSQL with --database-url.',
  ],
  [
    /ERR_DLOPEN/,
    'On Windows, install the Microsoft Visual C++ Redistributable. Elsewhere, run npm ci on this machine. Or use PostgreSQL with --database-url.',
  ],
  [/not a database|malformed/, 'Restore the file from a backup, or move it away to start afresh.'],
  [/ENOSPC|is full/, 'Free some space on that disk.'],
  [/is locked/, 'Close the other program that has the file open.'],
];

const REDIS: Remedies = [
  [/ALTNAME_INVALID/, 'In REDIS_URL, use the host name that the certificate is for.'],
  [UNTRUSTED, "Set NODE_EXTRA_CA_CERTS to the file of your provider's CA certificate."],
  [/WRONGPASS|NOAUTH/, 'Check the password in REDIS_URL.'],
  [/OOM/, 'Give it more memory.'],
  [/READONLY/, 'Point REDIS_URL at the primary, and not at a replica.'],
];

function explain(what: string, error: unknown, remedies: Remedies, otherwise: string): string {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  // A name with several addresses fails with a code and no message.
  const message = (error instanceof Error ? error.message : String(error)) || code;
  const cause = message.replace(/[\r\n].*/s, '').replace(/\.$/, '');
  const remedy = remedies.find(([sign]) => sign.test(`${code} ${cause}`))?.[1] ?? otherwise;
  return `${what} (${cause}). ${remedy}`;
}

export function explainPostgresFailure(error: unknown): string {
  return explain(
    'PostgreSQL cannot be used',
    error,
    POSTGRES,
    "Check DATABASE_URL, and PostgreSQL's own log.",
  );
}

export function explainSqliteFailure(error: unknown, file: string): string {
  const otherwise = 'Choose a folder that this user can write to, with --data-dir.';
  return explain(`SQLite cannot use ${file}`, error, SQLITE, otherwise);
}

export function explainBackupFailure(error: unknown, file: string): string {
  const remedies: Remedies = [
    [
      /^(ENOENT|ENOTDIR|EACCES|EROFS|EPERM)/,
      'Put the backup in a folder that exists and that this user can write to.',
    ],
    ...SQLITE,
  ];
  return explain(`${file} was not backed up`, error, remedies, 'Run this as the user who runs the server.');
}

export function explainRedisFailure(error: unknown): string {
  const otherwise = 'Check that it is running, and the host and port in REDIS_URL.';
  return explain('Redis cannot be used', error, REDIS, otherwise);
}
