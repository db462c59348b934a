import type { Catalog } from '@debrief/game';

export const commandos = {
  'vs.told.CommandoJoined': {
    en: '{name} joined the team',
    fr: '{name} a rejoint l’équipe',
    es: '{name} se unió al equipo',
  },
  'vs.told.CommandoEliminated': { en: '{name} was eliminated', fr: 'Élimination : {name}', es: '{name} causó baja' },
  'vs.told.Wounded': {
    en: '{name} was wounded{critical, select, true {, and is in critical condition} other {}}',
    fr: '{name} a reçu une blessure{critical, select, true {, et passe en état critique} other {}}',
    es: '{name} sufrió una herida{critical, select, true { y está en estado crítico} other {}}',
  },
  'vs.told.Healed': {
    en: '{name} {rescued, select, true {was brought out of critical condition} other {was healed of {count, plural, one {# wound} other {# wounds}}}}',
    fr: '{name} {rescued, select, true {n’est plus en état critique} other {a guéri de {count, plural, one {# blessure} other {# blessures}}}}',
    es: '{name} {rescued, select, true {salió del estado crítico} other {se curó de {count, plural, one {# herida} other {# heridas}}}}',
  },

  'vs.refusal.no-commando': {
    en: 'Choose at least one commando.',
    fr: 'Choisissez au moins un commando.',
    es: 'Elige al menos un comando.',
  },
  'vs.refusal.commando-twice': {
    en: '{name} is listed twice.',
    fr: '{name} figure deux fois dans la liste.',
    es: '{name} aparece dos veces en la lista.',
  },
  'vs.refusal.commando-needs': {
    en: '{name} plays only with {box}.',
    fr: '{name} ne se joue qu’avec {box}.',
    es: '{name} solo se juega con {box}.',
  },
  'vs.refusal.wolf-bonus': {
    en: '{name} cannot be the Lone Wolf. Among bonus commandos, only Death Cheater can.',
    fr: '{name} ne peut pas être le Loup Solitaire. Parmi les commandos bonus, seul Death Cheater le peut.',
    es: '{name} no puede ser el Lobo Solitario. De los comandos extra, solo puede Death Cheater.',
  },
  'vs.refusal.pool': {
    en: 'The pool holds {pool} commandos in this game, Gander included.',
    fr: 'Dans cette partie, la réserve compte {pool} commandos, Gander compris.',
    es: 'En esta partida la reserva es de {pool} comandos, Gander incluido.',
  },
  'vs.refusal.fallen': {
    en: '{name} was eliminated earlier in this game.',
    fr: '{name} compte déjà parmi les pertes de cette partie.',
    es: '{name} ya causó baja en esta partida.',
  },
  'vs.refusal.already-in-team': {
    en: '{name} is already in the team, so cannot be a replacement.',
    fr: '{name} est déjà dans l’équipe, et ne peut donc remplacer personne.',
    es: '{name} ya está en el equipo, así que no puede ser un reemplazo.',
  },
  'vs.refusal.not-there': {
    en: '{name} was not on this terrain.',
    fr: '{name} n’était pas sur ce terrain.',
    es: '{name} no estuvo en este terreno.',
  },
  'vs.refusal.no-vacancy': {
    en: 'A commando joins only in the place of an eliminated one. Say who was eliminated.',
    fr: 'Un commando n’arrive qu’à la place d’un commando éliminé. Indiquez qui a été éliminé.',
    es: 'Un comando solo se incorpora en lugar de otro eliminado. Indica quién fue eliminado.',
  },
  'vs.refusal.gander-late': {
    en: 'Gander comes along from the set-up, or not at all.',
    fr: 'Gander est là dès la mise en place, ou pas du tout.',
    es: 'Gander viene desde la preparación, o no viene.',
  },
  'vs.refusal.not-in-team': {
    en: '{name} is not in the team.',
    fr: '{name} n’est pas dans l’équipe.',
    es: '{name} no está en el equipo.',
  },
  'vs.refusal.off-board': {
    en: '{name} is on no terrain. Move onto one first.',
    fr: '{name} n’est sur aucun terrain. Il faut d’abord y entrer.',
    es: '{name} no está en ningún terreno. Primero debe entrar en uno.',
  },
  'vs.refusal.already-critical': {
    en: '{name} is already in critical condition. Report an elimination instead.',
    fr: '{name} est déjà en état critique. Signalez plutôt une élimination.',
    es: '{name} ya está en estado crítico. Registra una eliminación en su lugar.',
  },
  'vs.refusal.not-wounded': {
    en: '{name} has no wound.',
    fr: '{name} n’a aucune blessure.',
    es: '{name} no tiene heridas.',
  },

  'vs.menu.wound': { en: 'Wound', fr: 'Blessure', es: 'Herida' },
  'vs.menu.eliminate': { en: 'Eliminated', fr: 'Élimination', es: 'Eliminación' },
  'vs.menu.replace': { en: 'Bring in a replacement', fr: 'Remplacement', es: 'Traer un reemplazo' },
} satisfies Catalog;
