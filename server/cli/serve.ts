import { basePathOf, type Config, ConfigError } from '../config.js';
import { lanLinks } from '../net/lan.js';
import { type Parts, startServer } from '../server.js';
import { stopWhenAsked } from './stopping.js';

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
    ...lanLinks(host, port).map(({ url, adapter }) => `  LAN:     ${url} (${adapter})`),
    ...(publicUrl === undefined ? [] : [`  Public:  ${publicUrl}`]),
  ];
  console.log(lines.join('\n'));
}

export async function serve(config: Config, parts: Parts, parentPid: number): Promise<void> {
  const server = await startServer(config, parts).catch((error: unknown) => {
    throw explainListenError(error, config);
  });
  stopWhenAsked(server, parentPid);
  printAddresses(config, server.port);
}
