import type { Catalog } from '@debrief/game';

export const seats = {
  'ma.told.SeatTaken': { en: 'Took a seat: {seat}', fr: 'Place prise : {seat}', es: 'Puesto ocupado: {seat}' },
  'ma.told.new-deal': {
    en: 'Took a seat, with a new deal: {seat}',
    fr: 'Place prise, avec une nouvelle donne : {seat}',
    es: 'Puesto ocupado, con un nuevo reparto: {seat}',
  },
  'ma.told.seats-taken': { en: 'Took seats: {seats}', fr: 'Places prises : {seats}', es: 'Puestos ocupados: {seats}' },
  'ma.told.seat-left': { en: 'Left a seat: {seat}', fr: 'Place libérée : {seat}', es: 'Puesto liberado: {seat}' },
  'ma.told.MotivationsHandled': {
    en: '{how, select, dealt {The Motivation cards were dealt} other {Entered the Motivation card of {seat}, privately}}',
    fr: '{how, select, dealt {Les cartes Motivation ont été distribuées} other {Carte Motivation saisie en privé : {seat}}}',
    es: '{how, select, dealt {Se repartieron las cartas de Motivación} other {Carta de Motivación introducida en privado: {seat}}}',
  },
  'ma.told.MotivationShown': {
    en: '{seat} showed the {card} card',
    fr: '{seat} révèle : {card}',
    es: '{seat} revela: {card}',
  },
  'ma.told.shown-later': { en: '{mission}: {shown}', fr: '{mission} : {shown}', es: '{mission}: {shown}' },

  'ma.refusal.no-such-seat': {
    en: 'There is no seat {seat} at this table.',
    fr: 'Il n’y a pas de place {seat} à cette table.',
    es: 'En esta mesa no hay un puesto {seat}.',
  },
  'ma.refusal.not-your-secret': {
    en: 'Only the player who holds this seat can do that: {seat}.',
    fr: 'Seul le joueur qui occupe cette place peut le faire : {seat}.',
    es: 'Solo puede hacerlo quien ocupa este puesto: {seat}.',
  },
  'ma.refusal.hidden-here': {
    en: 'The cards of this seat are hidden on this device until they are dealt again: {seat}.',
    fr: 'Les cartes de cette place sont cachées sur cet appareil tant qu’elles ne sont pas redistribuées : {seat}.',
    es: 'Las cartas de este puesto están ocultas en este dispositivo hasta que se repartan de nuevo: {seat}.',
  },
  'ma.refusal.not-your-choice': {
    en: 'That choice belongs to another seat: {seat}.',
    fr: 'Ce choix revient à une autre place : {seat}.',
    es: 'Esa decisión corresponde a otro puesto: {seat}.',
  },
  'ma.refusal.seat-has-secrets': {
    en: 'This seat has secrets now, so it cannot change hands: {seat}. If its player is removed from the squad, it can be taken with a new deal.',
    fr: 'Cette place a maintenant des secrets, et ne peut plus changer de mains : {seat}. Si son joueur est retiré de l’escouade, elle peut être reprise avec une nouvelle donne.',
    es: 'Este puesto ya tiene secretos, así que no puede cambiar de manos: {seat}. Si se quita a su jugador de la escuadra, puede ocuparse con un nuevo reparto.',
  },
  'ma.refusal.empty-seats': {
    en: 'Secrets need someone to go to. Nobody holds these seats yet: {seats}.',
    fr: 'Les secrets ont besoin d’un destinataire. Personne n’occupe encore ces places : {seats}.',
    es: 'Los secretos necesitan un destinatario. Nadie ocupa aún estos puestos: {seats}.',
  },
  'ma.refusal.no-motivations': {
    en: 'This mission has no Motivation cards.',
    fr: 'Cette mission n’a pas de carte Motivation.',
    es: 'Esta misión no tiene cartas de Motivación.',
  },
  'ma.refusal.not-to-deal': {
    en: 'The Motivation cards are dealt already, or are dealt at the table.',
    fr: 'Les cartes Motivation sont déjà distribuées, ou le sont à la table.',
    es: 'Las cartas de Motivación ya están repartidas, o se reparten en la mesa.',
  },
  'ma.refusal.motivation-known': {
    en: 'Debrief knows this seat’s Motivation card already.',
    fr: 'Debrief connaît déjà la carte Motivation de cette place.',
    es: 'Debrief ya conoce la carta de Motivación de este puesto.',
  },
  'ma.refusal.stays-secret': {
    en: 'A Motivation card is shown only on defeat, or once the mission is over.',
    fr: 'Une carte Motivation ne se montre que si le personnage est vaincu, ou une fois la mission finie.',
    es: 'Una carta de Motivación solo se enseña al ser derrotado el personaje, o cuando acaba la misión.',
  },
  'ma.refusal.tell-motivation': {
    en: 'Say which Motivation card it is.',
    fr: 'Indiquez de quelle carte Motivation il s’agit.',
    es: 'Indica qué carta de Motivación es.',
  },

  'ma.menu.deal': { en: 'Deal the Motivation cards', fr: 'Distribuer les Motivations', es: 'Repartir Motivaciones' },
  'ma.menu.take-seat': { en: 'Take a seat', fr: 'Prendre une place', es: 'Ocupar un puesto' },
  'ma.menu.new-deal': {
    en: 'Take a seat with a new deal',
    fr: 'Prendre une place avec une nouvelle donne',
    es: 'Ocupar un puesto con un nuevo reparto',
  },
  'ma.menu.deal-again': {
    en: 'Deal my cards again',
    fr: 'Redistribuer mes cartes',
    es: 'Repartir mis cartas de nuevo',
  },
  'ma.menu.take-over': { en: 'Take over a seat', fr: 'Reprendre une place', es: 'Relevar en un puesto' },
  'ma.menu.leave-seat': { en: 'Leave a seat', fr: 'Quitter une place', es: 'Dejar un puesto' },

  'ma.option.show': {
    en: 'Show everyone the card of {seat}',
    fr: '{seat} : montrer sa carte à tous',
    es: '{seat}: enseñar su carta a todos',
  },
  'ma.option.shows': { en: '{seat}: {card}', fr: '{seat} : {card}', es: '{seat}: {card}' },
  'ma.option.enter-motivation': {
    en: 'Enter the Motivation of {seat}',
    fr: '{seat} : saisir sa Motivation',
    es: '{seat}: introducir su Motivación',
  },
  'ma.option.all-seats': {
    en: 'Every free seat, on this device',
    fr: 'Toutes les places libres, ici',
    es: 'Todos los puestos libres, aquí',
  },
} satisfies Catalog;
