import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

const BUCKETS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10];

/** For Prometheus. No label holds anything that a user chose. */
export class Metrics {
  readonly registry = new Registry();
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

  readonly projectionLag = this.gauge(
    'projection_lag_seconds',
    'How long the projections took to reach the log’s end.',
  );
  readonly storeUp = this.gauge('store_up', '1 when the store answers and the projections follow it.');

  constructor() {
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 100 });
  }

  follow(name: string, help: string, read: () => number): void {
    const gauge: Gauge = this.gauge(name, help, () => gauge.set(read()));
  }

  private gauge(name: string, help: string, collect?: () => void): Gauge {
    return new Gauge({ name: `debrief_${name}`, help, registers: this.registers, ...(collect && { collect }) });
  }
}
