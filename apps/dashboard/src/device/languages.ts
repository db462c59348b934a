import { stored } from './stored';

export const languages = { en: 'English', fr: 'Français', es: 'Español' };

export type Language = keyof typeof languages;

export function isLanguage(value: unknown): value is Language {
  return typeof value === 'string' && Object.hasOwn(languages, value);
}

const preferred = navigator.languages.map((tag) => tag.slice(0, 2)).find(isLanguage);

export const chosenLanguage = stored('language', isLanguage, preferred ?? 'en');

/** The language with the browser's region, which decides how dates and numbers are written. */
export function localeOf(language: Language): string {
  const tags = navigator.languages.filter((tag) => /^[a-z]{2,3}-([A-Z]{2}|\d{3})$/.test(tag));
  const region = (tags.find((tag) => tag.startsWith(`${language}-`)) ?? tags[0])?.split('-')[1];
  return region ? `${language}-${region}` : language;
}
