import type { Feat } from './feat';

export const CARD_SIZE = { width: 1200, height: 630 } as const;

const MARGIN = 80;
const [COVER, INK, FADED, ACCENT, BAD] = ['#20251c', '#f2ecdc', '#bfc0ab', '#f0a04b', '#ff9b94'];

interface Style {
  readonly size: number;
  readonly colour: string;
  readonly lines: number;
  readonly weight?: number;
}

/** A feat's preview card, as SVG. `notice` is its small print. Where Barlow is missing, a font of the system stands in. */
export function cardOf(
  { game, title, text, squad, people, outcome, warning, verdicts, results }: Feat,
  notice: string,
): string {
  const caveats = [...new Set([...results, ...verdicts].flatMap((each) => each.caveats))];
  const about = text ?? verdicts.map((verdict) => verdict.title).join(' · ');
  const blocks: [string | null | undefined, Style][] = [
    [warning, { size: 26, colour: BAD, lines: 2, weight: 600 }],
    [`${game} · ${outcome}`, { size: 36, colour: ACCENT, lines: 1, weight: 600 }],
    [title, { size: warning ? 60 : 76, colour: INK, lines: 2, weight: 600 }],
    [[squad, people.join(', ')].filter(Boolean).join(' · '), { size: 36, colour: INK, lines: 1 }],
    [about, { size: 28, colour: FADED, lines: 2 }],
    [warning ? null : caveats.join(' '), { size: 24, colour: ACCENT, lines: 1 }],
  ];
  const shown = blocks.flatMap(([words, style]) => (words ? { lines: wrap(words, style), style } : []));
  const heightOf = ({ lines, style }: (typeof shown)[number]): number => lines.length * style.size * 1.2 + 14;
  let top = 290 - shown.reduce((sum, block) => sum + heightOf(block), 0) / 2;
  const texts = shown.map((block) => {
    const drawn = draw(block.lines, block.style, MARGIN, top);
    top += heightOf(block);
    return drawn;
  });
  const small = { size: 20, colour: FADED, lines: 2 };
  const { width, height } = CARD_SIZE;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">`,
    `<rect width="${width}" height="${height}" fill="${COVER}"/><rect width="20" height="${height}" fill="${ACCENT}"/>`,
    ...texts,
    `<rect x="${MARGIN}" y="545" width="${width - 2 * MARGIN}" height="2" fill="#485040"/>`,
    draw(['DEBRIEF'], { ...small, size: 32, colour: INK, weight: 600 }, MARGIN, 564),
    draw(wrap(notice, small, width - 2 * MARGIN - 180), small, MARGIN + 180, 560),
    '</svg>',
  ].join('');
}

/** For the text of an SVG element or of an HTML attribute. It drops what XML cannot hold. */
export function escapeMarkup(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ').replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function draw(lines: readonly string[], { size, colour, weight = 400 }: Style, x: number, top: number): string {
  // In its own file, the heavier Barlow is a family apart.
  const font = `${weight > 400 ? 'Barlow SemiBold' : 'Barlow'}, Arial, sans-serif`;
  const look = `font-family="${font}" font-size="${size}" font-weight="${weight}" fill="${colour}"`;
  return lines
    .map(
      (line, at) =>
        `<text x="${x}" y="${Math.round(top + size * (1 + at * 1.2))}" ${look}>${escapeMarkup(line)}</text>`,
    )
    .join('');
}

/** SVG breaks no lines, and the font is not known here, so widths are those of Arial, rounded up. In em. */
function widthOf(text: string): number {
  const count = (letters: RegExp): number => text.match(letters)?.length ?? 0;
  const wide = count(/[MWmw@%—]|[^\0-\u2100]/gu);
  return 0.56 * count(/./gsu) + 0.42 * wide + 0.16 * count(/[A-LN-VX-Z]/g) - 0.26 * count(/[ fijlrt.,:;’']/g);
}

/** What does not fit ends in an ellipsis. */
function wrap(text: string, { size, lines: most }: Style, width = CARD_SIZE.width - 2 * MARGIN): string[] {
  const fits = (line: string): boolean => widthOf(line) * size <= width;
  const lines: string[] = [];
  for (const word of text.trim().split(/[^\S\u00A0\u202F]+/)) {
    const last = lines.at(-1);
    if (last !== undefined && (lines.length === most || fits(`${last} ${word}`)))
      lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines.map((line) => {
    if (fits(line)) return line;
    const letters = Array.from(line).slice(0, 300);
    while (!fits(`${letters.join('')}…`)) letters.pop();
    return `${letters.join('').trimEnd()}…`;
  });
}
