import type { Catalog } from '@debrief/game';

export const mission = {
  'ma.ended.won': { en: 'Won {mission}', fr: 'Victoire : {mission}', es: 'Victoria: {mission}' },
  'ma.ended.lost': { en: 'Lost {mission}', fr: 'Défaite : {mission}', es: 'Derrota: {mission}' },
  'ma.ended.abandoned': { en: 'Abandoned {mission}', fr: 'Abandon : {mission}', es: 'Abandono: {mission}' },
  'ma.ended.all-down': {
    en: 'Nobody is left standing in {mission}: every player loses',
    fr: '{mission} : plus personne n’est debout, tous les joueurs perdent',
    es: '{mission}: no queda nadie en pie y todos los jugadores pierden',
  },

  'ma.told.ChallengeClaimed': {
    en: 'Claimed “{challenge}” in {mission}',
    fr: 'Défi « {challenge} » déclaré ({mission})',
    es: 'Se declaró «{challenge}» ({mission})',
  },
  'ma.told.ClaimWithdrawn': {
    en: 'Withdrew “{challenge}” in {mission}',
    fr: 'Défi « {challenge} » retiré ({mission})',
    es: 'Se retiró «{challenge}» ({mission})',
  },
  'ma.told.BeaconSet': {
    en: 'The tracking beacon has {count} damage',
    fr: 'La balise de pistage a {count, plural, one {# dégât} other {# dégâts}}',
    es: 'La baliza de rastreo tiene {count} de daño',
  },
  'ma.told.TableDrawsBegan': {
    en: 'From now on, draw real cards',
    fr: 'Désormais, piochez de vraies cartes',
    es: 'A partir de ahora, roba cartas reales',
  },

  'ma.real-cards.skills': {
    en: 'The hands that Debrief dealt are given up. Each player takes as many real skill cards instead.',
    fr: 'Les mains distribuées par Debrief sont abandonnées. Chaque joueur prend autant de vraies cartes Compétence.',
    es: 'Las manos que repartió Debrief se abandonan. Cada jugador toma otras tantas cartas de Habilidad reales.',
  },
  'ma.real-cards.planning': {
    en: 'Take the real planning cards that characters hold, and shuffle the rest. A player who was choosing cards draws again from that deck.',
    fr: 'Prenez les vraies cartes Planification que détiennent les personnages, et mélangez le reste. Un joueur qui choisissait des cartes repioche dans ce deck.',
    es: 'Toma las cartas de Planificación reales que tienen los personajes y baraja el resto. Quien estuviera eligiendo cartas roba de nuevo de ese mazo.',
  },
  'ma.real-cards.events': {
    en: 'Shuffle the event cards that have not come up yet, and draw from them.',
    fr: 'Mélangez les cartes Événement qui ne sont pas encore sorties, et piochez parmi elles.',
    es: 'Baraja las cartas de Evento que aún no han salido y roba de ellas.',
  },
  'ma.real-cards.motivations': {
    en: 'Deal the real Motivation cards.',
    fr: 'Distribuez les vraies cartes Motivation.',
    es: 'Reparte las cartas de Motivación reales.',
  },

  'ma.refusal.no-mission': {
    en: 'No mission is in play. Set one up first.',
    fr: 'Aucune mission n’est en cours. Préparez-en une d’abord.',
    es: 'No hay ninguna misión en juego. Primero prepara una.',
  },
  'ma.refusal.no-such-mission': {
    en: 'This campaign has no mission {number}.',
    fr: 'Cette campagne n’a pas de mission {number}.',
    es: 'Esta campaña no tiene una misión {number}.',
  },
  'ma.refusal.still-standing': {
    en: 'A character is still standing.',
    fr: 'Un personnage est encore debout.',
    es: 'Aún queda un personaje en pie.',
  },
  'ma.refusal.no-beacon': {
    en: 'Only story mission 3 has a tracking beacon.',
    fr: 'Seule la mission d’histoire 3 a une balise de pistage.',
    es: 'Solo la misión de historia 3 tiene baliza de rastreo.',
  },
  'ma.refusal.nothing-to-claim': {
    en: 'Choose a challenge that is not claimed there yet.',
    fr: 'Choisissez un défi qui n’y est pas encore déclaré.',
    es: 'Elige un desafío que aún no esté declarado ahí.',
  },

  'ma.menu.end': { en: 'End the mission', fr: 'Finir la mission', es: 'Acabar la misión' },
  'ma.menu.beacon': { en: 'Damage the beacon', fr: 'Endommager la balise', es: 'Dañar la baliza' },

  'ma.option.won': { en: 'The objective is met', fr: 'Objectif atteint', es: 'Objetivo cumplido' },
  'ma.option.lost': { en: 'The mission failed', fr: 'Échec de la mission', es: 'Misión fracasada' },
  'ma.option.abandoned': { en: 'Abandoned', fr: 'Abandon', es: 'Abandono' },
} satisfies Catalog;
