import { useTranslations } from 'use-intl';
import { isOneOf } from '../../../data/type-guards';

/** The terrains and cards whose names are known only as the French rulebook prints them. */
const hasFrenchName = isOneOf([
  'base-souterraine',
  'route-de-foret',
  'bocage-normand',
  'ecole',
  'gare',
  'tour-eiffel',
  'atelier-d-ingenieurs',
  'binome',
] as const);

/** Gives what such a name means, in the reader's language. */
export function useMeaning(): (named: { id: string; name: string }) => string | undefined {
  const t = useTranslations('vSabotage.meaning');
  return ({ id, name }) => (hasFrenchName(id) && t(id) !== name ? t(id) : undefined);
}
