import type { Catalog } from '@debrief/game';

export const tasks = {
  'vs.told.nothing': { en: 'Nothing changed', fr: 'Rien n’a changé', es: 'No cambió nada' },

  'vs.nothing-asked': {
    en: 'Say what to do: the request is empty.',
    fr: 'Indiquez quoi faire : la requête est vide.',
    es: 'Indica qué hacer: la solicitud está vacía.',
  },

  'vs.refusal.nothing-pending': {
    en: 'Nothing is waiting for that answer.',
    fr: 'Rien n’attend cette réponse.',
    es: 'No hay nada que espere esa respuesta.',
  },
  'vs.refusal.pending.xp-commando': {
    en: 'First choose who gains the XP card.',
    fr: 'Choisissez d’abord qui reçoit la carte XP.',
    es: 'Primero elige quién recibe la carta de XP.',
  },
  'vs.refusal.pending.xp-card': {
    en: 'First choose which XP card to keep.',
    fr: 'Choisissez d’abord la carte XP à garder.',
    es: 'Primero elige con qué carta de XP te quedas.',
  },
  'vs.refusal.pending.stealth-check': {
    en: 'First settle the stealth check.',
    fr: 'Réglez d’abord le test de furtivité.',
    es: 'Primero resuelve la prueba de sigilo.',
  },
  'vs.refusal.pending.jam': {
    en: 'First roll for the jam.',
    fr: 'Lancez d’abord le dé pour l’enrayement.',
    es: 'Primero tira por el encasquillamiento.',
  },
  'vs.refusal.pending.flee': {
    en: 'First say how many enemies flee.',
    fr: 'Indiquez d’abord combien d’ennemis s’enfuient.',
    es: 'Primero indica cuántos enemigos huyen.',
  },

  'vs.menu.answer': { en: 'Choose', fr: 'Choisir', es: 'Elegir' },
} satisfies Catalog;
