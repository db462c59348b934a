import { existsSync, readFileSync } from 'node:fs';
import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';

export interface Network {
  readonly interfaces: NodeJS.Dict<readonly Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>;
  /** As in Linux's `/proc/net/route`. Empty on other systems. */
  readonly routingTable: string;
}

/** Bridges that lead only to this machine's containers and virtual machines. */
const HOST_ONLY = /^(docker|br-[\da-f]{12}|veth[\da-f]|podman|cni|virbr|lx[cd]br|vboxnet|vmnet|VMware|VirtualBox)/;
/** A VPN may hold the default route, but the phones at the table are seldom on it. */
const TUNNEL = /^(u?tun|tap|wg|tailscale|zt|vEthernet)/i;

export function currentNetwork(): Network {
  const interfaces = networkInterfaces();
  try {
    return { interfaces, routingTable: readFileSync('/proc/net/route', 'utf8') };
  } catch {
    return { interfaces, routingTable: '' };
  }
}

/** By the marks that Docker, Podman and Kubernetes leave. */
export function isInContainer(): boolean {
  return existsSync('/.dockerenv') || existsSync('/run/.containerenv') || 'KUBERNETES_SERVICE_HOST' in process.env;
}

/** The address that a phone in the same room is most likely to reach. */
export function addressForPhones({ interfaces, routingTable }: Network): string | null {
  const routed = defaultInterfaces(routingTable);
  const candidates = Object.entries(interfaces)
    .filter(([name]) => !HOST_ONLY.test(name))
    .flatMap(([name, addresses = []]) => addresses.map((each) => ({ name, ...each })))
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  const direct = candidates.filter(({ name, address }) => !TUNNEL.test(name) && !address.startsWith('169.254.'));
  const best =
    routed.flatMap((route) => direct.filter(({ name }) => name === route))[0] ??
    direct.find(({ address }) => address.startsWith('192.168.')) ??
    direct[0] ??
    candidates[0];
  return best?.address ?? null;
}

/** The interfaces that have a default route, the preferred one first. */
function defaultInterfaces(routingTable: string): string[] {
  return routingTable
    .split('\n')
    .map((line) => line.split(/\s+/))
    .map(([name = '', destination, , , , , metric, mask]) => ({ name, destination, mask, metric: Number(metric) }))
    .filter(({ destination, mask }) => destination === '00000000' && mask === '00000000')
    .sort((a, b) => a.metric - b.metric)
    .map(({ name }) => name);
}
