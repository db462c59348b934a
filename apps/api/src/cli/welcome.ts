import { renderUnicodeCompact } from 'uqr';
import type { ForPhones } from '../http/addresses';

export interface Welcome {
  readonly local: string;
  readonly phones: ForPhones;
  readonly events: string;
  readonly data: string;
}

const NO_ADDRESS = {
  loopback: 'start with --lan to let them join',
  container: 'this is a container, so give the host’s address with --public-url or DEBRIEF_PUBLIC_URL',
  'no-network': 'this machine is on no network',
};

const WHITE_ON_BLACK = '\u001b[97;40m';
const PLAIN = '\u001b[0m';

/** What a server prints when it is ready. With colours, the QR code reads the same on a light terminal. */
export function welcome({ local, phones, events, data }: Welcome, colours: boolean): string {
  const address = 'reason' in phones ? NO_ADDRESS[phones.reason] : phones.origin;
  const lines = [`Debrief is at ${local}`, `  Phones: ${address}`, `  Events: ${events}`, `  Data:   ${data}`];
  if (!phones.origin) return lines.join('\n');
  const code = renderUnicodeCompact(phones.origin, { border: 4 }).split('\n');
  return [...lines, '', ...code.map((row) => `  ${colours ? WHITE_ON_BLACK + row + PLAIN : row}`)].join('\n');
}
