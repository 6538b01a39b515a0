// A tunnel on this machine says who each visitor is. But a plain TCP forward looks just the same, and lets a visitor
// say it. So each such address has its own limits, and all of them together have a larger one besides.

/** Begins each address that came through a tunnel, and by itself stands for all of them. */
export const TUNNEL = 'tunnel ';

/** They may use as much as this many addresses, so no one visitor can use it up. */
export const ADDRESSES_PER_TUNNEL = 4;

/** It takes an address or its key. */
export function isTunnelled(address: string | undefined): boolean {
  return address?.startsWith(TUNNEL) ?? false;
}
