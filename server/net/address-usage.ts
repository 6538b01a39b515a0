import { type Config, CONNECTIONS_PER_ADDRESS } from '../config.js';
import { ADDRESSES_PER_TUNNEL, isTunnelled, TUNNEL } from '../engine/manager/tunnel.js';
import { MessageMeter } from './message-meter.js';

/**
 * An address may send this share of the message rate for each connection that it may have. Past that, those that use
 * more than this share are cut off, which spares the ordinary players who have the same address.
 */
export const MODEST_SHARE = 1 / 4;

/** Requests that make the server broadcast or build something have a smaller allowance of their own. */
export const COSTLY_SHARE = 1 / 6;
/** All of an address's connections together get this many connections' allowance of them. */
const COSTLY_PER_ADDRESS = 20;

type Limits = Pick<Config, 'messageRate' | 'connectionsPerAddress'>;

/** What the sockets of one address use, or those of a whole tunnel. What an address is refused does not count against its tunnel. */
export class AddressUsage {
  connections = 0;
  private readonly shares: number;
  private readonly packets: MessageMeter;
  private readonly costlyRequests: MessageMeter;

  constructor(
    readonly address: string,
    { messageRate, connectionsPerAddress }: Limits,
    readonly tunnel: AddressUsage | null,
  ) {
    this.shares = address === TUNNEL ? ADDRESSES_PER_TUNNEL : 1;
    const rate = messageRate * this.shares;
    this.packets = new MessageMeter(
      rate * MODEST_SHARE * Math.max(connectionsPerAddress, CONNECTIONS_PER_ADDRESS),
    );
    this.costlyRequests = new MessageMeter(rate * COSTLY_SHARE * COSTLY_PER_ADDRESS);
  }

  hasMoreConnectionsThan(limit: number): boolean {
    return this.connections > limit * this.shares || (this.tunnel?.hasMoreConnectionsThan(limit) ?? false);
  }

  admitsPacket(nowMs: number): boolean {
    return this.packets.admits(nowMs) && (this.tunnel?.admitsPacket(nowMs) ?? true);
  }

  admitsCostly(nowMs: number, cost: number): boolean {
    return this.costlyRequests.admits(nowMs, cost) && (this.tunnel?.admitsCostly(nowMs, cost) ?? true);
  }
}

/** The usage of each address that has a connection open. */
export class AddressUsages {
  private readonly byAddress = new Map<string, AddressUsage>();
  private readonly tunnel: AddressUsage;

  constructor(private readonly limits: Limits) {
    this.tunnel = new AddressUsage(TUNNEL, limits, null);
  }

  connect(address: string): AddressUsage {
    const usage =
      this.byAddress.get(address) ??
      new AddressUsage(address, this.limits, isTunnelled(address) ? this.tunnel : null);
    this.byAddress.set(address, usage);
    usage.connections++;
    if (usage.tunnel) usage.tunnel.connections++;
    return usage;
  }

  disconnect(usage: AddressUsage): void {
    if (--usage.connections === 0) this.byAddress.delete(usage.address);
    if (usage.tunnel) usage.tunnel.connections--;
  }
}
