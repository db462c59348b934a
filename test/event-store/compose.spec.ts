import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';

const read = (name) => readFileSync(join(__dirname, '../..', name), 'utf8');
const servicesOf = (name) => parse(read(name), { merge: true }).services;

describe.each(['docker-compose.yml', 'docker-compose.cluster.yml'])('%s', (name) => {
  const services = servicesOf(name);

  test('by default every port is published on loopback only', () => {
    const ports = Object.values(services).flatMap((service) => service.ports ?? []);
    expect(ports).not.toEqual([]);
    for (const port of ports) expect(port.replace(/\$\{\w+:-(.*?)\}/g, '$1')).toMatch(/^127\.0\.0\.1:/);
  });

  test('each Debrief is told the address for invitations', () => {
    const instances = Object.values(services).filter(({ build }) => build);
    expect(instances).not.toEqual([]);
    for (const { environment } of instances) expect(environment.DEBRIEF_PUBLIC_URL).toBe('${DEBRIEF_PUBLIC_URL:-}');
  });

  test('Debrief waits for every node to be healthy', () => {
    const nodes = Object.keys(services).filter((service) => service.startsWith('eventstoredb'));
    for (const { depends_on } of Object.values(services).filter(({ build }) => build)) {
      expect(depends_on).toEqual(Object.fromEntries(nodes.map((node) => [node, { condition: 'service_healthy' }])));
    }
    for (const node of nodes) expect(services[node].healthcheck).toBeDefined();
  });
});

test('each node of the cluster knows the other two, Debrief knows all three, and none shares a volume', () => {
  const services = servicesOf('docker-compose.cluster.yml');
  const nodes = Object.values(services).filter(({ environment }) => environment?.EVENTSTORE_CLUSTER_SIZE === '3');
  const hosts = nodes.map(({ networks }) => `${networks.store.ipv4_address}:2113`);
  expect(new Set(hosts).size).toBe(3);
  for (const { environment } of nodes) {
    const known = [`${environment.EVENTSTORE_REPLICATION_IP}:2113`, ...environment.EVENTSTORE_GOSSIP_SEED.split(',')];
    expect(known.sort()).toEqual(hosts);
  }
  expect(services['debrief-2'].environment.EVENTSTORE_URL).toContain(hosts.join(','));
  const volumes = Object.values(services).flatMap((service) => service.volumes ?? []);
  expect(new Set(volumes).size).toBe(5);
});

test('the image does not run as root', () => {
  expect(read('Dockerfile')).toMatch(/^USER node$/m);
});
