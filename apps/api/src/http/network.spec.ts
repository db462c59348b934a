import { addressForPhones } from './network';

const HEADER = 'Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT';
const route = (name, metric, destination = '00000000', mask = '00000000') =>
  [name, destination, '0100000A', '0003', 0, 0, metric, mask, 0, 0, 0].join('\t');

function chosen(addresses: Record<string, string>, routes: string[] = []) {
  const interfaces = Object.entries({ lo: '127.0.0.1', ...addresses }).map(([name, address]) => [
    name,
    [
      { address: 'fe80::1', family: 'IPv6', internal: false },
      { address, family: 'IPv4', internal: name === 'lo' },
    ],
  ]);
  return addressForPhones({
    interfaces: Object.fromEntries(interfaces),
    routingTable: routes.length ? [HEADER, ...routes, ''].join('\n') : '',
  });
}

test('Docker’s bridge is passed over, with or without a routing table', () => {
  const addresses = { docker0: '172.17.0.1', 'br-0123456789ab': '192.168.16.1', wlan0: '10.0.0.5' };
  expect(chosen(addresses, [route('wlan0', 600)])).toBe('10.0.0.5');
  expect(chosen(addresses)).toBe('10.0.0.5');
});

test('the default route wins over an address that looks like a home network', () => {
  const routes = [route('eth1', 0, '0038A8C0', '00FFFFFF'), route('wlan0', 600)];
  expect(chosen({ eth1: '192.168.56.1', wlan0: '10.0.0.5' }, routes)).toBe('10.0.0.5');
});

test('of two default routes, the one with the lower metric wins', () => {
  expect(chosen({ wlan0: '10.0.0.5', eth0: '10.0.1.7' }, [route('wlan0', 600), route('eth0', 100)])).toBe('10.0.1.7');
});

test('a VPN is offered only when there is nothing else, even if it has the default route', () => {
  expect(chosen({ tun0: '10.8.0.2', wlan0: '10.0.0.5' }, [route('tun0', 50), route('wlan0', 600)])).toBe('10.0.0.5');
  expect(chosen({ tun0: '10.8.0.2' }, [route('tun0', 50)])).toBe('10.8.0.2');
});

test('without a routing table, a home network comes first, and an address that no router gave comes last', () => {
  expect(chosen({ en5: '10.1.1.4', en0: '192.168.1.20' })).toBe('192.168.1.20');
  expect(chosen({ en5: '169.254.3.4', en0: '10.0.0.5' })).toBe('10.0.0.5');
});

test('a machine with only loopback and Docker has no address for phones', () => {
  expect(chosen({ docker0: '172.17.0.1' })).toBeNull();
});
