import { createSay, type Catalog } from '@debrief/game';
import { en } from './en';
import { es } from './es';
import { fr } from './fr';

const translations: Record<'fr' | 'es', Record<string, string>> = { fr, es };
export const catalog: Catalog = Object.fromEntries(
  Object.entries(en).map(([key, text]) => [
    key,
    { en: text, fr: translations.fr[key] ?? '', es: translations.es[key] ?? '' },
  ]),
);
export const say = createSay<keyof typeof en>();
