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
  'vs.part.own': { en: 'your own commandos', fr: 'vos propres commandos', es: 'tus propios comandos' },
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

  'vs.refusal.own-not-adopted': {
    en: 'This game does not have that commando. Add it to your box, then take the box’s latest values.',
    fr: 'Cette partie n’a pas ce commando. Ajoutez-le à votre boîte, puis reprenez ses dernières valeurs.',
    es: 'Esta partida no tiene ese comando. Añádelo a tu caja y toma después sus últimos valores.',
  },

  'vs.value.name': { en: 'Name', fr: 'Nom', es: 'Nombre' },
  'vs.value.note': { en: 'Note', fr: 'Note', es: 'Nota' },
  'vs.value.with': { en: '{name} ({detail})', fr: '{name} ({detail})', es: '{name} ({detail})' },
  'vs.value.none': { en: 'none', fr: 'rien', es: 'nada' },
  'vs.value.expansions': { en: 'Expansions', fr: 'Extensions', es: 'Expansiones' },
  'vs.value.commando': { en: 'Commando', fr: 'Commando', es: 'Comando' },
  'vs.value.kit': { en: 'Starting equipment', fr: 'Équipement de départ', es: 'Equipo inicial' },
  'vs.value.operation': { en: 'Operation', fr: 'Opération', es: 'Operación' },
  'vs.value.terrain': { en: 'Terrain', fr: 'Terrain', es: 'Terreno' },
  'vs.value.stages': { en: 'Terrains', fr: 'Terrains', es: 'Terrenos' },
  'vs.value.commandos': { en: 'Commandos', fr: 'Commandos', es: 'Comandos' },
  'vs.value.objectives': { en: 'Objectives', fr: 'Objectifs', es: 'Objetivos' },
  'vs.value.entrances': { en: 'Enemy entrances', fr: 'Entrées ennemies', es: 'Entradas enemigas' },
  'vs.value.xp-card': { en: 'XP card', fr: 'Carte XP', es: 'Carta de XP' },
  'vs.value.boxes': { en: 'Boxes to tick', fr: 'Cases à cocher', es: 'Casillas por marcar' },
  'vs.value.medal-cards': { en: 'Cards that it unlocks', fr: 'Cartes débloquées', es: 'Cartas que desbloquea' },

  'vs.word.yellow': { en: 'yellow', fr: 'jaune', es: 'amarilla' },
  'vs.word.yellow-card': { en: 'yellow card', fr: 'jaunes', es: 'amarillo' },
  'vs.word.yellow-cards': { en: 'yellow cards', fr: 'cartes jaunes', es: 'cartas amarillas' },
  'vs.word.blue': { en: 'blue', fr: 'bleue', es: 'azul' },
  'vs.word.blue-card': { en: 'blue card', fr: 'bleu', es: 'azules' },
  'vs.word.blue-cards': { en: 'blue cards', fr: 'cartes bleues', es: 'cartas azules' },
  'vs.word.objectives': { en: 'objectives', fr: 'objectifs', es: 'objetivos' },
  'vs.word.one-of-objectives': { en: 'objective', fr: 'objectif', es: 'objetivo' },
  'vs.word.entrances': { en: 'entrances', fr: 'entrées', es: 'entradas' },
  'vs.word.one-of-entrances': { en: 'entrance', fr: 'entrée', es: 'entrada' },
  'vs.word.commandos': { en: 'commandos', fr: 'commandos', es: 'comandos' },
  'vs.word.one-of-commandos': { en: 'commando', fr: 'commando', es: 'comando' },

  'vs.file.id-or-name': {
    en: 'Give either the id of a commando that Debrief knows, or the name of one of your own.',
    fr: 'Donnez soit l’id d’un commando que Debrief connaît, soit le nom de l’un des vôtres.',
    es: 'Da el id de un comando que Debrief conozca, o bien el nombre de uno propio.',
  },
  'vs.list.colour': {
    en: 'Say whether it is yellow or blue: after a comma, or on a line of its own above the cards of that colour.',
    fr: 'Dites si elle est jaune ou bleue : après une virgule, ou seul sur une ligne au-dessus des cartes de cette couleur.',
    es: 'Indica si es amarilla o azul: tras una coma, o en una línea aparte encima de las cartas de ese color.',
  },
  'vs.list.medal-card': {
    en: 'This card comes with a medal. Leave it out, and enter medal cards on their medals.',
    fr: 'Cette carte vient avec une médaille. Retirez-la, et saisissez ces cartes sur leur médaille.',
    es: 'Esta carta viene con una medalla. Quítala, e introduce esas cartas en su medalla.',
  },
  'vs.list.stages': {
    en: 'Put an operation’s name on one line, and its stages on the 1 to {most} lines right below. An empty line begins another operation.',
    fr: 'Mettez le nom d’une opération sur une ligne, et ses étapes sur les 1 à {most} lignes suivantes. Une ligne vide commence une autre opération.',
    es: 'Pon el nombre de una operación en una línea, y sus etapas en las 1 a {most} líneas siguientes. Una línea vacía empieza otra operación.',
  },
  'vs.list.title': {
    en: 'An operation’s line takes only its name, its number of commandos and its box.',
    fr: 'La ligne d’une opération ne prend que son nom, son nombre de commandos et sa boîte.',
    es: 'La línea de una operación solo admite su nombre, su número de comandos y su caja.',
  },
  'vs.list.count': {
    en: '“{words}” is not understood. After a name, write for example “2 objectives”, “3 entrances” or “4 commandos”, each once.',
    fr: '« {words} » n’est pas compris. Après un nom, écrivez par exemple « 2 objectifs », « 3 entrées » ou « 4 commandos », une fois chacun.',
    es: 'No se entiende «{words}». Tras un nombre, escribe por ejemplo «2 objetivos», «3 entradas» o «4 comandos», una vez cada uno.',
  },
} satisfies Catalog;
