import type { Catalog } from '@debrief/game';

export const names = {
  'ma.name.game': {
    en: 'The Mandalorian: Adventures',
    fr: 'The Mandalorian: Adventures',
    es: 'The Mandalorian: Adventures',
  },
  'ma.name.as-is': { en: '{name}', fr: '{name}', es: '{name}' },
  'ma.name.warlord': { en: 'The Warlord', fr: 'Seigneur de guerre', es: 'Caudillo' },
  'ma.name.seat': { en: 'Player {seat}', fr: 'Joueur {seat}', es: 'Jugador {seat}' },
  'ma.name.players': {
    en: '{players, plural, one {Solo} other {# players}}',
    fr: '{players, plural, one {Solo} other {# joueurs}}',
    es: '{players, plural, one {En solitario} other {# jugadores}}',
  },
  'ma.name.child': { en: 'The Child', fr: 'L’Enfant', es: 'El Niño' },
  'ma.name.child-with': {
    en: 'The Child is with {name}.',
    fr: 'L’Enfant est avec {name}.',
    es: 'El Niño está con {name}.',
  },
  'ma.name.child-on-board': {
    en: 'The Child is on the board.',
    fr: 'L’Enfant est sur le plateau.',
    es: 'El Niño está en el tablero.',
  },
  'ma.name.enemy': { en: '{name} ({number})', fr: '{name} ({number})', es: '{name} ({number})' },
  'ma.name.skill-card': {
    en: '{name}{strength, plural, =0 {} other {, strength #}}{tactical, select, true {, tactical} other {}}',
    fr: '{name}{strength, plural, =0 {} other {, force #}}{tactical, select, true {, tactique} other {}}',
    es: '{name}{strength, plural, =0 {} other {, fuerza #}}{tactical, select, true {, táctica} other {}}',
  },
  'ma.name.card-bonus': { en: '{card}, +1 on {slot}', fr: '{card}, +1 sur {slot}', es: '{card}, +1 en {slot}' },
  'ma.name.card-ability': {
    en: '{card}, works on {slot}',
    fr: '{card}, agit sur {slot}',
    es: '{card}, funciona en {slot}',
  },
  'ma.name.either': {
    en: '{first}{count, plural, one {} other { or {other}}}',
    fr: '{first}{count, plural, one {} other { ou {other}}}',
    es: '{first}{count, plural, one {} other { o {other}}}',
  },

  'ma.part.health': { en: 'the health of {name}', fr: 'la santé ({name})', es: 'la Vida ({name})' },
  'ma.part.cards': {
    en: 'the skill cards of {name}',
    fr: 'les cartes Compétence ({name})',
    es: 'las cartas de Habilidad ({name})',
  },
  'ma.part.mission': {
    en: 'the sheet of {mission}',
    fr: 'la fiche de la mission ({mission})',
    es: 'la hoja de {mission}',
  },
  'ma.part.planning': { en: 'the planning cards', fr: 'les cartes Planification', es: 'las cartas de Planificación' },
  'ma.part.enemy': { en: 'the token of {name}', fr: 'le pion de {name}', es: 'la ficha de {name}' },

  'ma.mission.story': {
    en: 'Story mission {mark}{bis, select, true { variant} other {}}',
    fr: 'Mission d’histoire {mark}{bis, select, true { bis} other {}}',
    es: 'Misión de historia {mark}{bis, select, true { bis} other {}}',
  },
  'ma.mission.advanced': { en: 'Advanced mission {mark}', fr: 'Mission avancée {mark}', es: 'Misión avanzada {mark}' },
  'ma.mission.mercenary': {
    en: 'Mercenary mission {mark}{board, plural, =0 {} other { on board #}}',
    fr: 'Mission de mercenaire {mark}{board, plural, =0 {} other { sur le plateau #}}',
    es: 'Misión mercenaria {mark}{board, plural, =0 {} other { en el tablero #}}',
  },

  'ma.mode.cast': { en: 'The mission’s characters', fr: 'Personnages de la mission', es: 'Personajes de la misión' },
  'ma.mode.sandbox': { en: 'Sandbox', fr: 'Mode libre', es: 'Modo libre' },
  'ma.mode.shared': { en: 'Shared characters', fr: 'Personnages partagés', es: 'Personajes compartidos' },

  'ma.difficulty.novice': { en: 'Novice', fr: 'Novice', es: 'Principiante' },
  'ma.difficulty.standard': { en: 'Standard', fr: 'Standard', es: 'Intermedio' },
  'ma.difficulty.veteran': { en: 'Veteran', fr: 'Vétéran', es: 'Veterano' },
  'ma.difficulty.expert': { en: 'Expert', fr: 'Expert', es: 'Experto' },

  'ma.source.skills': { en: 'Skill cards', fr: 'Cartes Compétence', es: 'Cartas de Habilidad' },
  'ma.source.planning': { en: 'Planning cards', fr: 'Cartes Planification', es: 'Cartas de Planificación' },
  'ma.source.events': { en: 'Event cards', fr: 'Cartes Événement', es: 'Cartas de Evento' },
  'ma.source.motivations': { en: 'Motivation cards', fr: 'Cartes Motivation', es: 'Cartas de Motivación' },

  'ma.character.mandalorian': { en: 'The Mandalorian', fr: 'Mandalorien', es: 'Mandaloriano' },
  'ma.character.ig-11': { en: 'IG-11', fr: 'IG-11', es: 'IG-11' },
  'ma.character.paz-vizsla': { en: 'Paz Vizsla', fr: 'Paz Vizsla', es: 'Paz Vizsla' },
  'ma.character.migs-mayfeld': { en: 'Migs Mayfeld', fr: 'Migs Mayfeld', es: 'Migs Mayfeld' },
  'ma.character.xian': { en: 'Xi’an', fr: 'Xi’an', es: 'Xi’an' },
  'ma.character.burg': { en: 'Burg', fr: 'Burg', es: 'Burg' },
  'ma.character.cara-dune': { en: 'Cara Dune', fr: 'Cara Dune', es: 'Cara Dune' },
  'ma.character.greef-karga': { en: 'Greef Karga', fr: 'Greef Karga', es: 'Greef Karga' },

  'ma.motivation.loyal': { en: 'Loyal', fr: 'Loyal', es: 'Leal' },
  'ma.motivation.traitor': { en: 'Traitor', fr: 'Traître', es: 'Traicionero' },

  'ma.slot.move': { en: 'Move', fr: 'Déplacement', es: 'Movimiento' },
  'ma.slot.attack': { en: 'Attack', fr: 'Attaque', es: 'Ataque' },
  'ma.slot.intel': { en: 'Intel', fr: 'Renseignement', es: 'Reconocimiento' },
  'ma.slot.plan': { en: 'Plan', fr: 'Planification', es: 'Planificación' },
  'ma.slot.mission-1': { en: 'Mission slot', fr: 'Emplacement de mission', es: 'Espacio de misión' },
  'ma.slot.mission-2': {
    en: 'Second mission slot',
    fr: 'Second emplacement de mission',
    es: 'Segundo espacio de misión',
  },

  'ma.planning.defend': { en: 'Defend', fr: 'Défense', es: 'Defensa' },
  'ma.planning.retaliate': { en: 'Retaliate', fr: 'Riposte', es: 'Represalia' },
  'ma.planning.strategize': { en: 'Strategize', fr: 'Stratégie', es: 'Estrategia' },
  'ma.planning.bad-luck': { en: 'Bad Luck', fr: 'Malchance', es: 'Mala suerte' },
  'ma.planning.other': { en: 'Another kind', fr: 'Autre type', es: 'Otro tipo' },

  'ma.count.mystery-events': {
    en: 'Event cards with a ? on the back',
    fr: 'Cartes Événement au dos marqué « ? »',
    es: 'Cartas de Evento con «?» en el reverso',
  },
  'ma.count.traitors': {
    en: 'Traitor cards in the deal',
    fr: 'Cartes Traître dans la distribution',
    es: 'Cartas de Traicionero en el reparto',
  },
  'ma.count.spare-motivations': {
    en: 'Motivation cards left over after the deal',
    fr: 'Cartes Motivation restant après la distribution',
    es: 'Cartas de Motivación que sobran tras el reparto',
  },

  'ma.class.melee': { en: 'Melee', fr: 'Mêlée', es: 'Cuerpo a cuerpo' },
  'ma.class.blaster': { en: 'Blaster', fr: 'Blaster', es: 'Bláster' },
  'ma.class.sharpshooter': { en: 'Sharpshooter', fr: 'Tireur d’élite', es: 'Francotirador' },

  'ma.ability.sentry': { en: 'Sentry', fr: 'Sentinelle', es: 'Centinela' },
  'ma.ability.grapple': { en: 'Grapple', fr: 'Empoignade', es: 'Agarre' },
  'ma.ability.sabotage': { en: 'Sabotage', fr: 'Sabotage', es: 'Sabotaje' },
  'ma.ability.tough': { en: 'Tough', fr: 'Coriace', es: 'Duro' },
  'ma.ability.steadfast': { en: 'Steadfast', fr: 'Inébranlable', es: 'Firmeza' },
  'ma.ability.hunter': { en: 'Hunter', fr: 'Chasseur', es: 'Cazador' },
  'ma.ability.barrage': { en: 'Barrage', fr: 'Barrage', es: 'Andanada' },

  'ma.tier.basic': { en: 'Basic (one yellow light)', fr: 'De base (un voyant jaune)', es: 'Básica (una luz amarilla)' },
  'ma.tier.expert': {
    en: 'Expert (two red lights)',
    fr: 'Expert (deux voyants rouges)',
    es: 'Experta (dos luces rojas)',
  },
  'ma.tier.unmarked': { en: 'Unmarked', fr: 'Sans marque', es: 'Sin marca' },

  'ma.role.gideon': { en: 'Moff Gideon', fr: 'Moff Gideon', es: 'Moff Gideon' },
  'ma.role.at-st': { en: 'AT-ST', fr: 'AT-ST', es: 'AT-ST' },
  'ma.role.mudhorn': { en: 'Mudhorn', fr: 'Mudhorn', es: 'Cuerno de barro' },

  'ma.mission.on-board': { en: '{mission} ({board})', fr: '{mission} ({board})', es: '{mission} ({board})' },
  'ma.board.base': { en: 'Board {number}', fr: 'Plateau {number}', es: 'Tablero {number}' },
} satisfies Catalog;
