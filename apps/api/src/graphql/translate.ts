import { catalog as backups } from '@debrief/backups';
import { catalog as campaigns } from '@debrief/campaigns';
import { catalog as game, languages, type Language, type Param } from '@debrief/game';
import { catalog as journal } from '@debrief/journal';
import { catalog as playLogs } from '@debrief/play-logs';
import { catalog as squads } from '@debrief/squads';
import { IntlMessageFormat } from 'intl-messageformat';
import { games } from '../games';
import { catalog as api } from '../locales/say';

export const catalogs = [
  api,
  backups,
  campaigns,
  game,
  journal,
  playLogs,
  squads,
  ...games.all.map(({ catalog }) => catalog),
];

const formats = new Map<string, IntlMessageFormat>();
const listFormats = new Map(
  languages.map((language) => [language, new Intl.ListFormat(language === 'en' ? 'en-GB' : language)]),
);

/** The first language that we speak in an `Accept-Language` list, else English. */
export function languageOf(accepted: unknown): Language {
  const tags = typeof accepted === 'string' ? accepted.toLowerCase().split(',') : [];
  const [best] = tags.flatMap((tag) => languages.filter((language) => tag.trim().split(/[-;]/)[0] === language));
  return best ?? 'en';
}

export function translate(text: Param, language: Language): string {
  if (typeof text !== 'object') return String(text);
  if (!('key' in text)) return listFormats.get(language)?.format(text.map((each) => translate(each, language))) ?? '';
  const values = Object.entries(text.params ?? {}).map(([name, value]): [string, string | number] => [
    name,
    typeof value === 'number' ? value : translate(value, language),
  ]);
  return String(formatOf(text.key, language).format(Object.fromEntries(values)));
}

function formatOf(key: string, language: Language): IntlMessageFormat {
  let format = formats.get(`${language} ${key}`);
  if (format) return format;
  const pattern = catalogs.find((catalog) => key in catalog[language])?.[language][key];
  if (pattern === undefined) throw new Error(`No text for ${key}.`);
  format = new IntlMessageFormat(pattern, language, undefined, { ignoreTag: true });
  formats.set(`${language} ${key}`, format);
  return format;
}
