import { renderUnicodeCompact } from 'uqr';

export interface Welcome {
  readonly local: string;
  /** Whether phones were asked for, and their address if there is one. */
  readonly lan: { readonly address: string | null } | null;
  readonly events: string;
  readonly data: string;
}

const WHITE_ON_BLACK = '\u001b[97;40m';
const PLAIN = '\u001b[0m';

/** What a server prints when it is ready. With colours, the QR code reads the same on a light terminal. */
export function welcome({ local, lan, events, data }: Welcome, colours: boolean): string {
  const phones = lan ? (lan.address ?? 'this machine is on no network') : 'start with --lan to let them join';
  const lines = [`Debrief is at ${local}`, `  Phones: ${phones}`, `  Events: ${events}`, `  Data:   ${data}`];
  if (!lan?.address) return lines.join('\n');
  const code = renderUnicodeCompact(lan.address, { border: 4 }).split('\n');
  return [...lines, '', ...code.map((row) => `  ${colours ? WHITE_ON_BLACK + row + PLAIN : row}`)].join('\n');
}
