import { catalog as backups } from '@debrief/backups';
import { catalog as campaigns } from '@debrief/campaigns';
import { catalog as certificates } from '@debrief/certificates';
import {
  catalog as game,
  languages,
  nameInBox,
  type Catalog,
  type Language,
  type OwnComponent,
  type Param,
} from '@debrief/game';
import { catalog as journal } from '@debrief/journal';
import { catalog as playLogs } from '@debrief/play-logs';
import { catalog as squads } from '@debrief/squads';
import { IntlMessageFormat } from 'intl-messageformat';
import { games } from '../games';
import { catalog as api } from '../locales/say';

export const catalogs: readonly Catalog[] = [
  api,
  backups,
  campaigns,
  certificates,
  game,
  journal,
  playLogs,
  squads,
  ...games.all.map(({ catalog }) => catalog),
];

/** It can hold no more than the catalogs do. */
const formats: Record<Language, Map<string, IntlMessageFormat | string>> = {
  en: new Map(),
  fr: new Map(),
  es: new Map(),
};
const listFormats = new Map(
  languages.map((language) => [language, new Intl.ListFormat(language === 'en' ? 'en-GB' : language)]),
);

/** The first language that we speak in an `Accept-Language` list, else English. */
export function languageOf(accepted: unknown): Language {
  if (typeof accepted !== 'string') return 'en';
  const tags = accepted.toLowerCase().split(',');
  const [best] = tags.flatMap((tag) => languages.filter((language) => tag.trim().split(/[-;]/)[0] === language));
  return best ?? 'en';
}

/** Gives what a squad has added to its boxes. It is called only for a text that names such a component. */
export type OwnComponents = () => readonly OwnComponent[];

export function translate(text: Param, language: Language, own?: OwnComponents): string {
  if (typeof text !== 'object') return String(text);
  if (!('key' in text))
    return listFormats.get(language)?.format(text.map((each) => translate(each, language, own))) ?? '';
  const ownName = own && typeof text.params?.own === 'string' ? nameInBox(own(), text.params.own) : undefined;
  if (ownName !== undefined) return ownName;
  const format = formatOf(text.key, language);
  if (typeof format === 'string') return format;
  const values: Record<string, string | number> = {};
  for (const [name, value] of Object.entries(text.params ?? {}))
    values[name] = typeof value === 'number' ? value : translate(value, language, own);
  return String(format.format(values));
}

/** A text without blanks or ICU's quotes is given as it reads. */
function formatOf(key: string, language: Language): IntlMessageFormat | string {
  const known = formats[language].get(key);
  if (known !== undefined) return known;
  const pattern = catalogs.find((catalog) => key in catalog)?.[key]?.[language];
  if (pattern === undefined) throw new Error(`No text for ${key}.`);
  const format = /[{']/.test(pattern)
    ? new IntlMessageFormat(pattern, language, undefined, { ignoreTag: true })
    : pattern;
  formats[language].set(key, format);
  return format;
}
