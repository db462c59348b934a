import readQrCode from 'jsqr';
import { welcome } from './welcome';

const server = { local: 'http://127.0.0.1:4747', events: 'SQLite', data: 'data' };
const address = 'http://192.168.1.20:4747';
const SCALE = 4;

/** Reads the terminal as a camera would: each character is two squares, lit or dark. */
function scan(text) {
  const rows = text
    .match(/[█▀▄ ]{20,}/g)
    .flatMap((row) => ['▀', '▄'].map((half) => [...row].map((it) => it === '█' || it === half)));
  const grow = (list) => list.flatMap((each) => Array(SCALE).fill(each));
  const pixels = grow(rows.map(grow));
  const bytes = Uint8ClampedArray.from(pixels.flat().flatMap((lit) => [...Array(3).fill(lit ? 255 : 0), 255]));
  return readQrCode(bytes, pixels[0].length, pixels.length, { inversionAttempts: 'dontInvert' })?.data;
}

test.each([false, true])('with --lan it gives the address, and a QR code that holds it (colours: %s)', (colours) => {
  const text = welcome({ ...server, phones: { origin: address } }, colours);
  expect(text).toContain(`Phones: ${address}`);
  expect(scan(text)).toBe(address);
  expect(text.includes('\u001b')).toBe(colours);
});

test.each([
  ['loopback', 'start with --lan'],
  ['container', '--public-url'],
  ['no-network', 'on no network'],
])('without an address for phones it says why, and draws nothing', (reason, words) => {
  const text = welcome({ ...server, phones: { origin: null, reason } }, true);
  expect(text).toContain(words);
  expect(text.split('\n')).toHaveLength(4);
});
