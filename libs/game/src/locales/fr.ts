import type { en } from './en';

export const fr: Record<keyof typeof en, string> = {
  'claim.unknown': 'Aucun défi ne s’appelle « {id} ».',
  'claim.not-made': 'Ce défi n’y est pas déclaré : il n’y a rien à retirer.',
  'verdict.proven': 'Le journal le montre.',
  'verdict.attested': 'Attesté par l’escouade, et rien dans le journal ne le contredit.',
  'verdict.refuted': 'Le journal le contredit.',
  'verdict.open': 'Déclaré, et encore en jeu.',
};
