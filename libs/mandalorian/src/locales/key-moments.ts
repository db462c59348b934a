import type { Catalog } from '@debrief/game';

export const keyMoments = {
  'ma.told.AtStDefeated': { en: 'The AT-ST is defeated', fr: 'L’AT-ST est vaincu', es: 'El AT-ST está derrotado' },
  'ma.told.mudhorn-gone': {
    en: 'The Mudhorn is off the board',
    fr: 'Le Mudhorn est hors du plateau',
    es: 'El Cuerno de barro está fuera del tablero',
  },
  'ma.told.mudhorn-back': {
    en: 'The Mudhorn is back on the board',
    fr: 'Le Mudhorn est de retour sur le plateau',
    es: 'El Cuerno de barro ha vuelto al tablero',
  },

  'ma.refusal.log-is-live': {
    en: 'This mission is logged live. Log the damage or the enemy itself instead.',
    fr: 'Cette mission est notée en direct. Notez plutôt les dégâts, ou l’ennemi lui-même.',
    es: 'Esta misión se registra en directo. Registra el daño o al propio enemigo.',
  },
  'ma.refusal.no-at-st': {
    en: 'The AT-ST is noted only in mercenary mission A.',
    fr: 'L’AT-ST ne se note que dans la mission de mercenaire A.',
    es: 'El AT-ST solo se anota en la misión mercenaria A.',
  },
  'ma.refusal.no-mudhorn': {
    en: 'The Mudhorn is noted only in mercenary mission B.',
    fr: 'Le Mudhorn ne se note que dans la mission de mercenaire B.',
    es: 'El Cuerno de barro solo se anota en la misión mercenaria B.',
  },
  'ma.refusal.noted-already': {
    en: 'The log says so already.',
    fr: 'Le journal l’indique déjà.',
    es: 'El registro ya lo dice.',
  },
  'ma.caveat.key-moments': {
    en: 'Only key moments were recorded: the Mudhorn was noted as leaving, and not as coming back.',
    fr: 'Seuls les moments clés ont été notés : le départ du Mudhorn y figure, et pas son retour.',
    es: 'Solo se anotaron los momentos clave: consta que el Cuerno de barro salió, y no que volviera.',
  },

  'ma.menu.defeat': { en: 'Defeated', fr: 'Vaincu', es: 'Derrotado' },
  'ma.menu.at-st': { en: 'We defeated the AT-ST', fr: 'Nous avons vaincu l’AT-ST', es: 'Hemos derrotado al AT-ST' },
  'ma.menu.signet': { en: 'The Mudhorn', fr: 'Le Mudhorn', es: 'El Cuerno de barro' },
  'ma.option.mudhorn-gone': {
    en: 'The Mudhorn left the board',
    fr: 'Le Mudhorn a quitté le plateau',
    es: 'El Cuerno de barro salió del tablero',
  },
  'ma.option.mudhorn-back': {
    en: 'The Mudhorn came back',
    fr: 'Le Mudhorn est revenu',
    es: 'El Cuerno de barro volvió',
  },

  'ma.topic.disrupted': { en: 'Disrupted', fr: 'Perturbé', es: 'Neutralizado' },
  'ma.topic.classes': { en: 'Enemy classes', fr: 'Classes d’ennemis', es: 'Clases de enemigos' },
  'ma.topic.bis': { en: 'This variant', fr: 'Cette version bis', es: 'Esta variante bis' },
  'ma.topic.expert': { en: 'Expert tokens', fr: 'Pions Expert', es: 'Fichas de Experto' },
  'ma.topic.ability': { en: 'One-use abilities', fr: 'Capacités à usage unique', es: 'Capacidades de un solo uso' },
  'ma.topic.turn': { en: 'A turn', fr: 'Un tour', es: 'Un turno' },
} satisfies Catalog;
