import type { Catalog } from '@debrief/game';

export const setUp = {
  'ma.told.MissionSetUp': { en: 'Set up {mission}', fr: 'Mise en place : {mission}', es: 'Preparación: {mission}' },
  'ma.told.cast': { en: 'With {names}: {labels}', fr: 'Avec {names} : {labels}', es: 'Con {names}: {labels}' },

  'ma.notice.run': {
    en: 'Step {step} of the 4 that History Repeats takes, with no loss between.',
    fr: 'Étape {step} sur les 4 de « L’histoire se répète », sans défaite entre elles.',
    es: 'Paso {step} de los 4 de «La historia se repite», sin derrotas entre medias.',
  },
  'ma.notice.spares-run': {
    en: 'It starts a new campaign, so as not to break the run that you have going.',
    fr: 'Elle ouvre une nouvelle campagne, pour ne pas interrompre votre série en cours.',
    es: 'Abre una campaña nueva, para no cortar la racha que llevas.',
  },
  'ma.notice.required': {
    en: 'This mission’s sheet names a required character. Enter it in the box, and Debrief will check for it.',
    fr: 'La feuille de cette mission impose un personnage. Saisissez-le dans la boîte, et Debrief vérifiera sa présence.',
    es: 'La hoja de esta misión indica un personaje obligatorio. Introdúcelo en la caja y Debrief comprobará que esté.',
  },

  'ma.refusal.mission-in-play': {
    en: 'A mission is in play. Say how it ended before setting up the next.',
    fr: 'Une mission est en cours. Indiquez son issue avant de préparer la suivante.',
    es: 'Hay una misión en juego. Indica cómo acabó antes de preparar la siguiente.',
  },
  'ma.refusal.choose-mission': { en: 'Choose a mission.', fr: 'Choisissez une mission.', es: 'Elige una misión.' },
  'ma.refusal.players': {
    en: 'The game is for 1 to {most} players.',
    fr: 'Le jeu se joue de 1 à {most} joueurs.',
    es: 'El juego es para entre 1 y {most} jugadores.',
  },
  'ma.refusal.advanced-alone': {
    en: 'An advanced mission needs at least 2 players.',
    fr: 'Une mission avancée demande au moins 2 joueurs.',
    es: 'Una misión avanzada necesita al menos 2 jugadores.',
  },
  'ma.refusal.choose-board': {
    en: 'A mercenary mission is played on one of the boards in your box. Choose one.',
    fr: 'Une mission de mercenaire se joue sur l’un des plateaux de votre boîte. Choisissez-en un.',
    es: 'Una misión mercenaria se juega en uno de los tableros de tu caja. Elige uno.',
  },
  'ma.refusal.own-board': {
    en: 'Only a mercenary mission lets you choose the board.',
    fr: 'Seule une mission de mercenaire laisse le choix du plateau.',
    es: 'Solo las misiones mercenarias permiten elegir tablero.',
  },
  'ma.refusal.bis': {
    en: 'Only the base box’s story missions have a variant.',
    fr: 'Seules les missions d’histoire de la boîte de base ont une variante bis.',
    es: 'Solo las misiones de historia de la caja básica tienen variante bis.',
  },
  'ma.refusal.no-warlord': {
    en: 'Only advanced mission 4 has a Warlord.',
    fr: 'Seule la mission avancée 4 a un Seigneur de guerre.',
    es: 'Solo la misión avanzada 4 tiene Caudillo.',
  },
  'ma.refusal.advanced-shared': {
    en: 'An advanced mission is never played with shared characters.',
    fr: 'Une mission avancée ne se joue jamais avec des personnages partagés.',
    es: 'Una misión avanzada nunca se juega con personajes compartidos.',
  },
  'ma.refusal.mercenary-shared': {
    en: 'A mercenary mission allows shared characters only in solo.',
    fr: 'Une mission de mercenaire n’admet les personnages partagés qu’en solo.',
    es: 'Una misión mercenaria solo admite personajes compartidos en solitario.',
  },
  'ma.refusal.solo': {
    en: 'A solo player plays two shared characters.',
    fr: 'En solo, on joue deux personnages partagés.',
    es: 'En solitario se juega con dos personajes compartidos.',
  },
  'ma.refusal.small-cast': {
    en: '{mission} has only {count, plural, one {# character} other {# characters}}. Play it in sandbox mode.',
    fr: '{mission} : il n’y a que {count, plural, one {# personnage} other {# personnages}}. Jouez-la en mode libre.',
    es: '{mission}: solo hay {count, plural, one {# personaje} other {# personajes}}. Juégala en modo libre.',
  },
  'ma.refusal.not-in-cast': {
    en: '{name} is not in {mission}. Play it in sandbox mode.',
    fr: '{mission} : {name} n’en fait pas partie. Jouez-la en mode libre.',
    es: '{mission}: {name} no forma parte de ella. Juégala en modo libre.',
  },
  'ma.refusal.character-twice': {
    en: '{name} is listed twice.',
    fr: '{name} figure deux fois dans la liste.',
    es: '{name} aparece dos veces en la lista.',
  },
  'ma.refusal.character-count': {
    en: 'Choose {count, plural, one {# character} other {# characters}}.',
    fr: 'Choisissez {count, plural, one {# personnage} other {# personnages}}.',
    es: 'Elige {count, plural, one {# personaje} other {# personajes}}.',
  },
  'ma.refusal.required': {
    en: 'This mission requires {name}, even in sandbox mode.',
    fr: 'Cette mission exige {name}, même en mode libre.',
    es: 'Esta misión requiere a {name}, también en modo libre.',
  },
} satisfies Catalog;
