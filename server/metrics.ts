import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { RoomManager } from './engine/manager/room-manager.js';

/** Totals only: no label holds a room's code or anything about a player. */
export class Metrics {
  readonly registry = new Registry();
  private readonly refusals = new Counter({
    name: 'mazerush_refusals_total',
    help: 'Requests refused and connections closed, by reason',
    labelNames: ['reason'],
    registers: [this.registry],
  });
  private readonly lateness = new Histogram({
    name: 'mazerush_tick_lateness_seconds',
    help: 'How long after its time each frame of a race was sent',
    buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1],
    registers: [this.registry],
  });

  watch(manager: RoomManager): void {
    const gauge = (name: string, help: string, read: () => number): void => {
      const metric: Gauge = new Gauge({ name, help, registers: [], collect: () => metric.set(read()) });
      this.registry.registerMetric(metric);
    };
    gauge('mazerush_rooms', 'Rooms that this process owns', () => manager.rooms.size);
    gauge('mazerush_players', 'Seats held in those rooms', () => manager.memberCount);
    // prom-client's default set would bring these two, but it also wakes the process all day to sample the event loop.
    gauge('process_resident_memory_bytes', 'Resident memory', () => process.memoryUsage.rss());
    const cpu: Counter = new Counter({
      name: 'process_cpu_seconds_total',
      help: 'CPU time used',
      registers: [this.registry],
      collect() {
        const { user, system } = process.cpuUsage();
        cpu.reset();
        cpu.inc((user + system) / 1e6);
      },
    });
  }

  frameSent(latenessMs: number): void {
    this.lateness.observe(latenessMs / 1000);
  }

  refused(reason: string): void {
    this.refusals.inc({ reason });
  }
}
