import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import proxyaddr from 'proxy-addr';
import { TUNNEL } from '../engine/manager/tunnel.js';

const FORWARDING_HEADERS = ['x-forwarded-for', 'forwarded', 'x-real-ip', 'cf-connecting-ip'];
/** Tailscale's addresses are in the carriers' range. */
const PRIVATE_RANGES = ['loopback', 'private', 'uniqueLocal', 'linkLocal', 'carrierGradeNat'];

function rangeOfPeer({ socket: { remoteAddress = '' } }: IncomingMessage): string {
  return ipaddr.isValid(remoteAddress) ? ipaddr.process(remoteAddress).range() : 'unknown';
}

function isForwarded({ headers }: IncomingMessage): boolean {
  return FORWARDING_HEADERS.some((name) => headers[name] !== undefined);
}

/** One IPv6 customer has a whole /64, so that is one address. */
function addressBehind(request: IncomingMessage, hops: number): string {
  const address = proxyaddr(request, (_, hop) => hop < hops);
  if (!ipaddr.isValid(address)) return 'unknown';
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}

/**
 * The address that limits count against. Forwarded addresses count only through `trustedHops` proxies, or if that is
 * not set, through a tunnel on this machine. Cloudflare puts the visitor last, after any addresses that they sent.
 */
export function clientAddress(request: IncomingMessage, trustedHops: number | undefined): string {
  if (trustedHops !== undefined) return addressBehind(request, trustedHops);
  const isFromTunnel =
    request.headers['x-forwarded-for'] !== undefined && rangeOfPeer(request) === 'loopback';
  return isFromTunnel ? TUNNEL + addressBehind(request, 1) : addressBehind(request, 0);
}

export function isFromThisMachine(request: IncomingMessage): boolean {
  return rangeOfPeer(request) === 'loopback' && !isForwarded(request);
}

/** From this machine or its own network, and not passed on for someone else. */
export function isFromPrivateNetwork(request: IncomingMessage): boolean {
  return PRIVATE_RANGES.includes(rangeOfPeer(request)) && !isForwarded(request);
}
