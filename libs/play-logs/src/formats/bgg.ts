import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { badLog } from '../failures';
import { say } from '../locales/say';
import type { RawLog, RawPlay } from '../raw-play';
import { countOf, isYes } from '../text';
import { fromSeats } from './seats';

/** Passes over letter case and a namespace's prefix. */
function isNamed(written: string, name: string): boolean {
  return written.replace(/^.*:/, '').toLowerCase() === name;
}

function childrenOf(element: XmlElement | undefined, name: string): XmlElement[] {
  return element?.children.filter((child) => child instanceof XmlElement).filter((it) => isNamed(it.name, name)) ?? [];
}

function attributeOf(element: XmlElement | undefined, name: string): string {
  const [, value = ''] = Object.entries(element?.attributes ?? {}).find(([written]) => isNamed(written, name)) ?? [];
  return value.trim();
}

function parse(text: string): XmlElement {
  if (/^(<!doctype html|<html)/i.test(text)) throw badLog('log.web-page');
  try {
    const { root } = parseXml(text, { ignoreUndefinedEntities: true });
    if (root) return root;
  } catch (error) {
    // Elements nested without end overflow the parser's stack.
    if (error instanceof RangeError) throw badLog('log.not-bgg');
    if (!(error instanceof XmlError)) throw error;
    if (/<plays\b/i.test(text) && !/<\/plays\s*>/i.test(text)) throw badLog('log.cut');
    throw badLog('log.bad-xml', { line: error.line, cause: error.message.replace(/ \(line[^]*/, '') });
  }
  throw badLog('log.not-bgg');
}

const LONGEST_REFUSAL = 4000;

/** The API answers a request without a token with one line of text, which a browser may save inside a web page. */
export function isBggRefusal(text: string): boolean {
  if (text.length > LONGEST_REFUSAL || /<(\w+:)?plays\b/i.test(text)) return false;
  const words = text.replace(/<(style|script)\b[^]*?<\/\1>|<[^>]*>/gi, ' ').trim();
  return (
    /^\W*((error|message)\W+)*(401\W+)?(unauthori[sz]ed|authori[sz]ation required)\b/i.test(words) ||
    (text.startsWith('<') && text.includes('using_the_xml_api'))
  );
}

/** A saved reply of BoardGameGeek's plays API. */
export function readBgg(text: string): RawLog {
  const root = parse(text);
  if (['div', 'error', 'errors', 'message'].some((name) => isNamed(root.name, name)))
    throw badLog('log.bgg-error', { message: root.text.replace(/\s+/g, ' ').trim().slice(0, 200) });
  if (!isNamed(root.name, 'plays')) throw badLog('log.not-bgg');

  const entries = childrenOf(root, 'play').map((play, index): RawPlay => {
    const [item] = childrenOf(play, 'item');
    const seats = childrenOf(childrenOf(play, 'players')[0], 'player').map((player) => ({
      name: attributeOf(player, 'name') || attributeOf(player, 'username'),
      role: attributeOf(player, 'color'),
      won: isYes(attributeOf(player, 'win')),
    }));
    const id = countOf(attributeOf(play, 'id'));
    return {
      ...fromSeats(seats),
      ...(isYes(attributeOf(play, 'nowinstats')) && { result: say('log.doubt.not-counted') }),
      ...(isYes(attributeOf(play, 'incomplete')) && { result: 'abandoned' }),
      place: say('log.place.play', { number: index + 1 }),
      keys: id ? [`bgg:${id}`] : [],
      bggId: countOf(attributeOf(item, 'objectid')),
      game: attributeOf(item, 'name'),
      date: attributeOf(play, 'date'),
      ignored: false,
      quantity: countOf(attributeOf(play, 'quantity')) ?? 1,
      boards: [],
      extras: [],
      minutes: countOf(attributeOf(play, 'length')),
      comment: childrenOf(play, 'comments')[0]?.text ?? '',
    };
  });
  const [total, number] = [countOf(attributeOf(root, 'total')) ?? 0, countOf(attributeOf(root, 'page')) ?? 1];
  return { source: 'bgg', entries, page: { user: attributeOf(root, 'username').toLowerCase(), total, number } };
}
