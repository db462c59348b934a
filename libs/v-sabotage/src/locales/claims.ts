import type { Catalog } from '@debrief/game';

export const claims = {
  'vs.told.claims': {
    en: 'Claimed {count} challenges',
    fr: '{count} défis déclarés',
    es: '{count} desafíos declarados',
  },
  'vs.told.ChallengeClaimed': {
    en: 'Claimed “{challenge}” on {terrain}',
    fr: 'Défi « {challenge} » déclaré sur {terrain}',
    es: 'Se declaró «{challenge}» en {terrain}',
  },
  'vs.told.ClaimWithdrawn': {
    en: 'Withdrew “{challenge}” on {terrain}',
    fr: 'Défi « {challenge} » retiré sur {terrain}',
    es: 'Se retiró «{challenge}» en {terrain}',
  },

  'vs.refusal.nothing-to-claim': {
    en: 'Choose a challenge that is not claimed there yet.',
    fr: 'Choisissez un défi qui n’y est pas encore déclaré.',
    es: 'Elige un desafío que aún no esté declarado ahí.',
  },
  'vs.refusal.clash': {
    en: '{challenges} cannot be claimed together on one terrain. {why}',
    fr: '{challenges} ne peuvent pas être déclarés ensemble sur un même terrain. {why}',
    es: '{challenges} no pueden declararse juntos en un mismo terreno. {why}',
  },
  'vs.refusal.casualties-unless-won': {
    en: 'A claim can say who fell only on a terrain that is won.',
    fr: 'Une déclaration ne peut dire qui est tombé que sur un terrain gagné.',
    es: 'Una declaración solo puede decir quién cayó en un terreno ganado.',
  },
  'vs.refusal.casualties-late': {
    en: 'This terrain’s casualties are already on file, or the team has played on. Change its result in the timeline to say who fell.',
    fr: 'Les pertes de ce terrain sont déjà notées, ou l’équipe a continué à jouer. Modifiez son résultat dans la chronologie pour dire qui est tombé.',
    es: 'Las bajas de este terreno ya constan, o el equipo ha seguido jugando. Cambia su resultado en la cronología para decir quién cayó.',
  },

  'vs.clash.nobody-fell': {
    en: 'One needs a commando eliminated, and the other needs none.',
    fr: 'L’un suppose un commando éliminé, et l’autre aucun.',
    es: 'Uno requiere un comando eliminado, y el otro ninguno.',
  },
  'vs.clash.survivors': {
    en: 'More than one commando would have come out alive.',
    fr: 'Plus d’un commando serait ressorti vivant.',
    es: 'Más de un comando habría salido con vida.',
  },
  'vs.clash.alarm': {
    en: 'An alarm that was turned off had been raised.',
    fr: 'Une alarme éteinte s’était forcément déclenchée.',
    es: 'Si se apagó la alarma, es que se había activado.',
  },
  'vs.clash.first-aid': {
    en: 'Healing critical condition takes a first aid kit.',
    fr: 'Soigner un état critique demande une trousse de soins.',
    es: 'Curar el estado crítico requiere un botiquín.',
  },
  'vs.clash.wounded': {
    en: 'Too few commandos were wounded for two to be rescued.',
    fr: 'Trop peu de commandos ont été blessés pour en secourir deux.',
    es: 'Hubo demasiado pocos comandos heridos para rescatar a dos.',
  },
  'vs.clash.shooter-seen': {
    en: 'Whoever fires the MG42 is seen, which leaves only one unseen.',
    fr: 'Le tireur de la MG42 est repéré, et il ne reste qu’un commando furtif.',
    es: 'Quien dispara la MG42 queda a la vista, y solo queda un comando sin ser visto.',
  },
  'vs.clash.noise': {
    en: 'Firing the MG42 gives a commando away, which raises the alarm.',
    fr: 'Un tir de MG42 trahit le commando, ce qui déclenche l’alarme.',
    es: 'Disparar la MG42 delata al comando, y eso activa la alarma.',
  },
} satisfies Catalog;
