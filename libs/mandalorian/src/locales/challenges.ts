import type { Catalog } from '@debrief/game';

export const challenges = {
  'ma.category.feats': { en: 'Feats', fr: 'Exploits', es: 'Hazañas' },
  'ma.category.series': { en: 'Series', fr: 'Séries', es: 'Series' },

  'ma.challenge.at-st': { en: 'AT-ST Hunter', fr: 'Chasseur d’AT-ST', es: 'Cazador de AT-ST' },
  'ma.challenge.at-st.text': {
    en: 'The AT-ST was defeated in mercenary mission A, on Expert.',
    fr: 'L’AT-ST a été vaincu dans la mission de mercenaire A, en Expert.',
    es: 'El AT-ST fue derrotado en la misión mercenaria A, en Experto.',
  },
  'ma.challenge.signet': { en: 'Earn the Signet', fr: 'Mériter l’emblème', es: 'Gánate el emblema' },
  'ma.challenge.signet.text': {
    en: 'Mercenary mission B was won with the Mudhorn off the board.',
    fr: 'La mission de mercenaire B a été gagnée avec le Mudhorn hors du plateau.',
    es: 'Se ganó la misión mercenaria B con el Cuerno de barro fuera del tablero.',
  },
  'ma.challenge.share-the-load': { en: 'Share the Load', fr: 'Partager le fardeau', es: 'Comparte la carga' },
  'ma.challenge.share-the-load.text': {
    en: 'Story mission 3 or 4 was won with shared characters.',
    fr: 'La mission d’histoire 3 ou 4 a été gagnée avec des personnages partagés.',
    es: 'Se ganó la misión de historia 3 o 4 con personajes compartidos.',
  },
  'ma.challenge.mission-1-bis': { en: 'Mission 1 Variant', fr: 'Mission 1 bis', es: 'Misión 1 bis' },
  'ma.challenge.mission-1-bis.text': {
    en: 'Story mission 1 was won with its advanced sheet and no Motivation cards.',
    fr: 'La mission d’histoire 1 a été gagnée avec sa feuille avancée, sans carte Motivation.',
    es: 'Se ganó la misión de historia 1 con su hoja avanzada y sin repartir Motivaciones.',
  },
  'ma.challenge.mission-2-bis': { en: 'Mission 2 Variant', fr: 'Mission 2 bis', es: 'Misión 2 bis' },
  'ma.challenge.mission-2-bis.text': {
    en: 'Story mission 2 was won with every Defend card discarded at set-up.',
    fr: 'La mission d’histoire 2 a été gagnée, toutes les cartes Défense défaussées à la mise en place.',
    es: 'Se ganó la misión de historia 2 con todas las Defensas descartadas en la preparación.',
  },
  'ma.challenge.mission-3-bis': { en: 'Mission 3 Variant', fr: 'Mission 3 bis', es: 'Misión 3 bis' },
  'ma.challenge.mission-3-bis.text': {
    en: 'Story mission 3 was won, starting with 2 damage on the tracking beacon.',
    fr: 'La mission d’histoire 3 a été gagnée, avec 2 dégâts sur la balise de pistage au départ.',
    es: 'Se ganó la misión de historia 3 con 2 de daño inicial en la baliza de rastreo.',
  },
  'ma.challenge.mission-4-bis': { en: 'Mission 4 Variant', fr: 'Mission 4 bis', es: 'Misión 4 bis' },
  'ma.challenge.mission-4-bis.text': {
    en: 'Story mission 4 was won with every ? event card discarded at set-up.',
    fr: 'La mission d’histoire 4 a été gagnée, toutes les cartes Événement « ? » défaussées à la mise en place.',
    es: 'Se ganó la misión de historia 4 con todos los Eventos «?» descartados en la preparación.',
  },
  'ma.challenge.expert-bounty-hunter': {
    en: 'Expert Bounty Hunter',
    fr: 'Chasseur de primes expert',
    es: 'Cazarrecompensas experto',
  },
  'ma.challenge.expert-bounty-hunter.text': {
    en: 'A box for each story mission won on Expert.',
    fr: 'Une case par mission d’histoire gagnée en Expert.',
    es: 'Una casilla por cada misión de historia ganada en Experto.',
  },
  'ma.challenge.trust-no-one': { en: 'Trust No One', fr: 'Ne se fier à personne', es: 'No confíes en nadie' },
  'ma.challenge.trust-no-one.text': {
    en: 'A box for each advanced mission played, won or lost.',
    fr: 'Une case par mission avancée jouée, gagnée ou perdue.',
    es: 'Una casilla por cada misión avanzada jugada, se gane o se pierda.',
  },
  'ma.challenge.legendary-mercenary': {
    en: 'Legendary Mercenary',
    fr: 'Mercenaire de légende',
    es: 'Mercenario legendario',
  },
  'ma.challenge.legendary-mercenary.text': {
    en: 'A box for each mercenary mission played on each board, won or lost.',
    fr: 'Une case par mission de mercenaire jouée sur chaque plateau, gagnée ou perdue.',
    es: 'Una casilla por cada misión mercenaria jugada en cada tablero, se gane o se pierda.',
  },
  'ma.challenge.history-repeats': { en: 'History Repeats', fr: 'L’histoire se répète', es: 'La historia se repite' },
  'ma.challenge.history-repeats.text': {
    en: 'A box for each difficulty on which story missions 1 to 4 were won in order, with no loss between.',
    fr: 'Une case par difficulté où les missions d’histoire 1 à 4 ont été gagnées dans l’ordre, sans défaite entre elles.',
    es: 'Una casilla por cada dificultad en la que se ganaron en orden las misiones de historia 1 a 4, sin derrotas entre medias.',
  },

  'ma.condition.mission': {
    en: 'The mission was {missions}.',
    fr: 'La mission était : {missions}.',
    es: 'La misión era: {missions}.',
  },
  'ma.condition.kind': {
    en: 'It was {kind, select, story {a story} advanced {an advanced} other {a mercenary}} mission.',
    fr: 'C’était une mission {kind, select, story {d’histoire} advanced {avancée} other {de mercenaire}}.',
    es: 'Era una misión {kind, select, story {de historia} advanced {avanzada} other {mercenaria}}.',
  },
  'ma.condition.expert': {
    en: 'The difficulty was Expert.',
    fr: 'La difficulté était Expert.',
    es: 'La dificultad era Experto.',
  },
  'ma.condition.shared': {
    en: 'The characters were shared.',
    fr: 'Les personnages étaient partagés.',
    es: 'Los personajes eran compartidos.',
  },
  'ma.condition.bis': {
    en: 'It was set up as its variant.',
    fr: 'Elle a été préparée dans sa variante bis.',
    es: 'Se preparó en su variante bis.',
  },
  'ma.condition.won': { en: 'The mission was won.', fr: 'La mission a été gagnée.', es: 'Se ganó la misión.' },
  'ma.condition.played': {
    en: 'The mission was played to its end.',
    fr: 'La mission a été jouée jusqu’au bout.',
    es: 'La misión se jugó hasta el final.',
  },
  'ma.condition.at-st': { en: 'The AT-ST was defeated.', fr: 'L’AT-ST a été vaincu.', es: 'El AT-ST fue derrotado.' },
  'ma.condition.mudhorn': {
    en: 'The Mudhorn was off the board at the end.',
    fr: 'Le Mudhorn était hors du plateau à la fin.',
    es: 'El Cuerno de barro estaba fuera del tablero al final.',
  },
  'ma.condition.run': {
    en: 'It ended a run of story missions 1 to 4, on one difficulty.',
    fr: 'Elle a conclu une série des missions d’histoire 1 à 4, dans une même difficulté.',
    es: 'Cerró una racha de las misiones de historia 1 a 4, en una misma dificultad.',
  },

  'ma.reason.mission': {
    en: 'This is not {missions}.',
    fr: 'Ce n’est pas la mission demandée : {missions}.',
    es: 'No es la misión requerida: {missions}.',
  },
  'ma.reason.kind': {
    en: 'This is not {kind, select, story {a story} advanced {an advanced} other {a mercenary}} mission of the base box.',
    fr: 'Ce n’est pas une mission {kind, select, story {d’histoire} advanced {avancée} other {de mercenaire}} de la boîte de base.',
    es: 'No es una misión {kind, select, story {de historia} advanced {avanzada} other {mercenaria}} de la caja básica.',
  },
  'ma.reason.expert': {
    en: 'This mission was not set up on Expert.',
    fr: 'Cette mission n’a pas été préparée en Expert.',
    es: 'Esta misión no se preparó en Experto.',
  },
  'ma.reason.shared': {
    en: 'This mission was not set up with shared characters.',
    fr: 'Cette mission n’a pas été préparée avec des personnages partagés.',
    es: 'Esta misión no se preparó con personajes compartidos.',
  },
  'ma.reason.bis': {
    en: 'This mission was not set up as its variant.',
    fr: 'Cette mission n’a pas été préparée dans sa variante bis.',
    es: 'Esta misión no se preparó en su variante bis.',
  },
  'ma.reason.lost': { en: 'The mission was lost.', fr: 'La mission a été perdue.', es: 'Se perdió la misión.' },
  'ma.reason.abandoned': {
    en: 'The mission was abandoned.',
    fr: 'La mission a été abandonnée.',
    es: 'Se abandonó la misión.',
  },
  'ma.reason.at-st': {
    en: 'The log shows no defeat of the AT-ST.',
    fr: 'Le journal ne montre aucune défaite de l’AT-ST.',
    es: 'El registro no muestra ninguna derrota del AT-ST.',
  },
  'ma.reason.mudhorn': {
    en: 'The Mudhorn was still on the board.',
    fr: 'Le Mudhorn était encore sur le plateau.',
    es: 'El Cuerno de barro seguía en el tablero.',
  },
  'ma.reason.run': {
    en: 'Only {count} of the 4 missions were won in a row on this difficulty.',
    fr: 'Missions gagnées d’affilée dans cette difficulté : {count} sur 4 seulement.',
    es: 'Misiones ganadas seguidas en esta dificultad: solo {count} de 4.',
  },

  'ma.run.going': {
    en: '{difficulty}: {count} of 4. Story mission {next} is next.',
    fr: '{difficulty} : {count} sur 4. La prochaine est la mission d’histoire {next}.',
    es: '{difficulty}: {count} de 4. Ahora toca la misión de historia {next}.',
  },
  'ma.run.complete': {
    en: '{difficulty}: all 4 won in a row.',
    fr: '{difficulty} : les 4 gagnées d’affilée.',
    es: '{difficulty}: las 4 ganadas seguidas.',
  },
  'ma.run.broken': {
    en: '{difficulty}: ended at {count} of 4 by {mission}. {why}',
    fr: '{difficulty} : série arrêtée à {count} sur 4 ({mission}). {why}',
    es: '{difficulty}: racha cortada en {count} de 4 ({mission}). {why}',
  },
  'ma.run.lost': {
    en: 'A story mission was lost.',
    fr: 'Une mission d’histoire a été perdue.',
    es: 'Se perdió una misión de historia.',
  },
  'ma.run.abandoned': {
    en: 'A story mission was abandoned.',
    fr: 'Une mission d’histoire a été abandonnée.',
    es: 'Se abandonó una misión de historia.',
  },
  'ma.run.order': {
    en: 'A story mission was played out of order.',
    fr: 'Une mission d’histoire a été jouée dans le désordre.',
    es: 'Se jugó una misión de historia fuera de orden.',
  },
  'ma.run.difficulty': {
    en: 'A story mission was played on another difficulty.',
    fr: 'Une mission d’histoire a été jouée dans une autre difficulté.',
    es: 'Se jugó una misión de historia en otra dificultad.',
  },

  'ma.caveat.overrides': {
    en: 'The table overrode Debrief {count, plural, one {once} other {# times}} in this mission.',
    fr: 'La table a fait {count, plural, one {une dérogation} other {# dérogations}} dans cette mission.',
    es: 'La mesa hizo {count, plural, one {una excepción} other {# excepciones}} en esta misión.',
  },
} satisfies Catalog;
