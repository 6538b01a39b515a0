import { basePathOf, type Config, ConfigError } from '../config.js';
import { lanUrls } from '../net/addresses.js';
import { type Parts, type RunningServer, startServer } from '../server.js';

/** A database or a client that hangs must not keep a deploy waiting. */
const STOP_WITHIN_MS = 15_000;

function explainListenError(error: unknown, { port, host }: Config): unknown {
  const code = error instanceof Error && 'syscall' in error && 'code' in error ? error.code : null;
  if (code === 'EADDRINUSE') {
    return new ConfigError(
      `Port ${port} is already in use. Stop the other program, or choose another with --port.`,
    );
  }
  if (code === 'EACCES')
    return new ConfigError(`Port ${port} needs more rights. Choose one above 1023 with --port.`);
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN') {
    return new ConfigError(`--host (HOST) is ${host}, which is not an address of this machine.`);
  }
  return error;
}

function printAddresses(config: Config, port: number): void {
  const { host, publicUrl } = config;
  const named = host === undefined || host === '0.0.0.0' || host === '::' ? 'localhost' : host;
  const local = `http://${named.includes(':') ? `[${named}]` : named}:${port}${basePathOf(config)}`;
  const lines = [
    'Mazerush is running.',
    `  Local:   ${local}`,
    ...lanUrls(host, port).map((url) => `  LAN:     ${url}`),
    ...(publicUrl === undefined ? [] : [`  Public:  ${publicUrl}`]),
  ];
  console.log(lines.join('\n'));
}

function stopOnSignal(server: RunningServer): void {
  let isStopping = false;
  const stop = (signal: string): void => {
    // Under npm, Ctrl+C arrives twice: from the terminal, and passed on.
    if (isStopping) return;
    isStopping = true;
    server.services.log.info({ signal }, 'stopping');
    setTimeout(() => process.exit(1), STOP_WITHIN_MS);
    server.close().then(
      () => process.exit(0),
      (err: unknown) => {
        server.services.log.error({ err }, 'the server did not stop cleanly');
        process.exit(1);
      },
    );
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
}

export async function serve(config: Config, parts: Parts): Promise<void> {
  const server = await startServer(config, parts).catch((error: unknown) => {
    throw explainListenError(error, config);
  });
  stopOnSignal(server);
  printAddresses(config, server.port);
}
