import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { LRUCache } from 'lru-cache';
import { dashboardFolder } from '../ports/installation';

const IMAGES_KEPT = 100;

const images = new LRUCache<string, Buffer>({ max: IMAGES_KEPT });
let starting: Promise<void> | undefined;

/** Whether the dashboard's font, which the card is drawn in, has all its letters. */
export function canDraw(text: string): boolean {
  return /^[\0-\u00FFŒœ\u2010-\u2026]*$/.test(text);
}

/** Forums take no SVG. The renderer starts with the first card, since most servers never draw one. */
export async function pngOf(svg: string): Promise<Buffer> {
  const kept = images.get(svg);
  if (kept) return kept;
  await (starting ??= initWasm(readFile(require.resolve('@resvg/resvg-wasm/index_bg.wasm'))));
  const png = render(svg, await readFonts());
  images.set(svg, png);
  return png;
}

async function readFonts(): Promise<Buffer[]> {
  const assets = join(dashboardFolder, 'assets');
  const files = (await readdir(assets)).filter((name) => /^barlow-latin-.*\.woff2$/.test(name));
  return Promise.all(files.map((name) => readFile(join(assets, name))));
}

function render(svg: string, fontBuffers: Uint8Array[]): Buffer {
  const renderer = new Resvg(svg, { font: { fontBuffers } });
  const image = renderer.render();
  const png = Buffer.from(image.asPng());
  image.free();
  renderer.free();
  return png;
}
