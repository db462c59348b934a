import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Storage } from '../storage';

const BUCKETS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10];

/** For Prometheus. No label holds anything that a user chose. */
export class Metrics {
  private readonly registry = new Registry();
  private readonly registers = [this.registry];

  readonly commands = new Histogram({
    name: 'debrief_command_duration_seconds',
    help: 'From the start of a mutation until it is stored and projected, or refused.',
    labelNames: ['command', 'outcome'],
    buckets: BUCKETS,
    registers: this.registers,
  });

  readonly turnedAway = new Counter({
    name: 'debrief_requests_turned_away_total',
    help: 'Requests refused before they ran, for their rate, size or shape.',
    registers: this.registers,
  });

  private readonly lag = this.gauge('projection_lag_seconds', 'How long the projections took to reach the log’s end.');
  private readonly up = this.gauge('store_up', '1 when the store answers and the projections follow it.');

  constructor(private readonly storage: Storage) {
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 100 });
  }

  get contentType(): string {
    return this.registry.contentType;
  }

  follow(name: string, help: string, read: () => number): void {
    const gauge: Gauge = this.gauge(name, help, () => gauge.set(read()));
  }

  async scrape(): Promise<string> {
    await this.measureLag().then(
      () => this.up.set(1),
      () => this.up.set(0),
    );
    return this.registry.metrics();
  }

  private async measureLag(): Promise<void> {
    const end = await this.storage.store.lastPosition();
    const stop = this.lag.startTimer();
    await this.storage.projector.reach(end).finally(stop);
  }

  private gauge(name: string, help: string, collect?: () => void): Gauge {
    return new Gauge({ name: `debrief_${name}`, help, registers: this.registers, ...(collect && { collect }) });
  }
}
