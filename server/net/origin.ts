import type { IncomingMessage } from 'node:http';

/**
 * Whether a request comes from one of this server's own pages, or from no page at all.
 * A tunnel may rewrite Host and give the real one in X-Forwarded-Host. That needs no trust in the proxy:
 * another site's page can set neither that header nor Sec-Fetch-Site.
 */
export function isOwnOrigin(
  { headers }: Pick<IncomingMessage, 'headers'>,
  publicUrl: string | undefined,
): boolean {
  if (headers.origin === undefined || headers['sec-fetch-site'] === 'same-origin') return true;
  if (!URL.canParse(headers.origin)) return false;
  const origin = new URL(headers.origin);
  if (publicUrl !== undefined && origin.origin === new URL(publicUrl).origin) return true;
  const hosts = [headers.host, ...String(headers['x-forwarded-host'] ?? '').split(',')];
  // nginx's usual `$host` leaves the port out.
  return hosts.some((host) => [origin.host, origin.hostname].includes(host?.trim().toLowerCase() || '?'));
}
