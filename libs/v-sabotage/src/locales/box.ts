import type { Catalog } from '@debrief/game';

export const box = {
  'vs.told.BoxAdopted': {
    en: 'Took from the box: {parts}',
    fr: 'Repris de la boîte : {parts}',
    es: 'Se tomó de la caja: {parts}',
  },
  'vs.told.box-unchanged': {
    en: 'The box had nothing new for this game',
    fr: 'La boîte n’avait rien de nouveau pour cette partie',
    es: 'La caja no tenía nada nuevo para esta partida',
  },
  'vs.told.RouteChanged': {
    en: 'Took the terrains to play from the box',
    fr: 'Terrains à jouer repris de la boîte',
    es: 'Se tomaron de la caja los terrenos por jugar',
  },

  'vs.part.counts': {
    en: 'counts and rule values',
    fr: 'quantités et valeurs de règle',
    es: 'cantidades y valores de reglas',
  },
  'vs.part.xpCards': { en: 'XP cards', fr: 'cartes XP', es: 'cartas de XP' },
  'vs.part.kits': { en: 'starting equipment', fr: 'équipement de départ', es: 'equipo inicial' },
  'vs.part.layouts': { en: 'terrain layouts', fr: 'configuration des terrains', es: 'disposición de los terrenos' },
  'vs.part.medalCards': { en: 'medal cards', fr: 'cartes de médaille', es: 'cartas de medalla' },
  'vs.part.route': { en: 'the terrains to play', fr: 'terrains à jouer', es: 'terrenos por jugar' },

  'vs.box.unknown': {
    en: 'Your box has no operation or terrain “{id}”.',
    fr: 'Votre boîte n’a ni opération ni terrain « {id} ».',
    es: 'Tu caja no tiene ninguna operación ni terreno «{id}».',
  },
  'vs.box.no-such-medal': {
    en: 'Medals are numbered from 1 to 6.',
    fr: 'Les médailles sont numérotées de 1 à 6.',
    es: 'Las medallas van numeradas del 1 al 6.',
  },
  'vs.box.stages': {
    en: 'An operation has at least one stage, and each stage has one terrain or two in parallel.',
    fr: 'Une opération a au moins une étape, et chaque étape a un terrain, ou deux en parallèle.',
    es: 'Una operación tiene al menos una etapa, y cada etapa tiene un terreno o dos en paralelo.',
  },
  'vs.box.name-taken': {
    en: 'Your box already has one called “{name}”.',
    fr: 'Le nom « {name} » est déjà pris dans votre boîte.',
    es: 'El nombre «{name}» ya está en uso en tu caja.',
  },
  'vs.box.name-and-box': {
    en: 'Give its name, and the box that it comes from.',
    fr: 'Indiquez son nom et sa boîte d’origine.',
    es: 'Indica su nombre y de qué caja procede.',
  },
  'vs.box.published-box': {
    en: '{name} comes from {box}. That cannot be changed.',
    fr: '{name} vient de {box}. Cela ne peut pas être modifié.',
    es: '{name} procede de {box}. Eso no se puede cambiar.',
  },
  'vs.box.full': {
    en: 'A box holds at most {most} operations, and as many terrains.',
    fr: 'Une boîte contient au plus {most} opérations, et autant de terrains.',
    es: 'En una caja caben como máximo {most} operaciones y otros tantos terrenos.',
  },
  'vs.box.last-medal': {
    en: 'The Victoria Cross unlocks no card.',
    fr: 'Aucune carte n’est liée à la Victoria Cross.',
    es: 'La Victoria Cross no desbloquea ninguna carta.',
  },
  'vs.box.one-to-six': {
    en: '“{name}” must be from 1 to 6.',
    fr: '« {name} » : la valeur doit aller de 1 à 6.',
    es: '«{name}» debe estar entre 1 y 6.',
  },
  'vs.box.pile-size': {
    en: 'There are {size} {pile, select, danger {danger} other {luck}} tokens, and these add up to {total}.',
    fr: 'Il y a {size} pions {pile, select, danger {danger} other {chance}}, et votre total est de {total}.',
    es: 'Hay {size} fichas de {pile, select, danger {peligro} other {suerte}}, y estas suman {total}.',
  },
  'vs.box.all-cards-named': {
    en: 'All 32 XP cards without a medal are named already. Correct one of them instead.',
    fr: 'Les 32 cartes XP sans médaille ont déjà un nom. Corrigez plutôt l’une d’elles.',
    es: 'Las 32 cartas de XP sin medalla ya tienen nombre. Corrige una de ellas.',
  },

  'vs.refusal.route-played': {
    en: 'This game keeps its terrains for {name}, because those in your box do not fit what was already played. Correct the box, or rewind in the timeline and take its values there.',
    fr: 'Cette partie garde ses terrains pour {name}, car ceux de votre boîte ne correspondent pas à ce qui a été joué. Corrigez la boîte, ou revenez en arrière pour y reprendre ses valeurs.',
    es: 'Esta partida conserva sus terrenos de {name}, porque los de tu caja no encajan con lo ya jugado. Corrige la caja, o vuelve atrás y toma allí sus valores.',
  },
} satisfies Catalog;
