import type { en } from './en';

export const es: Record<keyof typeof en, string> = {
  'claim.unknown': 'No hay ningún desafío llamado «{id}».',
  'claim.not-made': 'Ese desafío no está declarado ahí, así que no hay nada que retirar.',
  'verdict.proven': 'El registro lo muestra.',
  'verdict.attested': 'Declarado por la escuadra, y nada en el registro lo contradice.',
  'verdict.refuted': 'El registro lo contradice.',
  'verdict.open': 'Declarado, y todavía en juego.',
};
