import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';

const read = (name) => readFileSync(join(__dirname, '../..', name), 'utf8');
const { services } = parse(read('docker-compose.yml'));

test('by default every port is published on loopback only', () => {
  const ports = Object.values(services).flatMap((service) => service.ports);
  for (const port of ports) expect(port.replace(/\$\{\w+:-(.*?)\}/g, '$1')).toMatch(/^127\.0\.0\.1:/);
});

test('Debrief waits for a healthy EventStoreDB, and does not run as root', () => {
  expect(services.debrief.depends_on.eventstoredb.condition).toBe('service_healthy');
  expect(services.eventstoredb.healthcheck).toBeDefined();
  expect(read('Dockerfile')).toMatch(/^USER node$/m);
});
