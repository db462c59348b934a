import type { Catalog } from '@debrief/game';

export const checklist = {
  'vs.check.expansion': {
    en: 'Mix in the components of {box}, following its own set-up.',
    fr: 'Ajoutez le matériel de {box}, en suivant sa propre mise en place.',
    es: 'Añade los componentes de {box}, siguiendo su propia preparación.',
  },
  'vs.check.ghost-events': {
    en: 'Shuffle Ghost’s 21 event cards into the event deck.',
    fr: 'Mélangez les 21 cartes de Ghost à la pile de cartes événement.',
    es: 'Baraja las 21 cartas de evento de Ghost en el mazo de eventos.',
  },
  'vs.check.veteran': {
    en: 'Apply each operation’s Veteran level.',
    fr: 'Appliquez le niveau Vétéran de chaque opération.',
    es: 'Aplica el nivel Veterano de cada operación.',
  },
  'vs.check.xp-decks': {
    en: 'Shuffle the yellow and the blue XP cards into two decks, without medal or Lone Wolf cards.',
    fr: 'Mélangez les cartes XP en deux decks, jaune et bleu, sans les cartes de médaille ni de Loup Solitaire.',
    es: 'Baraja las cartas de XP en dos mazos, amarillo y azul, sin las de medalla ni las de Lobo Solitario.',
  },
  'vs.check.card-shuffled': {
    en: 'Shuffle {name} into the {colour, select, yellow {yellow} other {blue}} XP deck.',
    fr: 'Mélangez {name} au deck XP {colour, select, yellow {jaune} other {bleu}}.',
    es: 'Baraja {name} en el mazo de XP {colour, select, yellow {amarillo} other {azul}}.',
  },
  'vs.check.card-on-top': {
    en: 'Put {name} on top of the {colour, select, yellow {yellow} other {blue}} XP deck.',
    fr: 'Posez {name} sur le deck XP {colour, select, yellow {jaune} other {bleu}}.',
    es: 'Pon {name} encima del mazo de XP {colour, select, yellow {amarillo} other {azul}}.',
  },
  'vs.check.unnamed-card-shuffled': {
    en: 'Find the XP card that shows the {medal}, and shuffle it into its deck.',
    fr: 'Cherchez la carte XP qui porte la médaille {medal}, et mélangez-la à son deck.',
    es: 'Busca la carta de XP con la medalla {medal} y barájala en su mazo.',
  },
  'vs.check.unnamed-card-on-top': {
    en: 'Find the XP card that shows the {medal}, and put it on top of its deck.',
    fr: 'Cherchez la carte XP qui porte la médaille {medal}, et posez-la sur son deck.',
    es: 'Busca la carta de XP con la medalla {medal} y ponla encima de su mazo.',
  },
  'vs.check.danger-pile': {
    en: 'Mix the 21 danger tokens face down, in a pile.',
    fr: 'Faites une pile des 21 pions danger, brassés face cachée.',
    es: 'Mezcla boca abajo las 21 fichas de peligro y forma una pila.',
  },
  'vs.check.luck-tokens': {
    en: 'Draw {count} luck tokens at random, into the enemy reserve.',
    fr: 'Mettez {count} pions chance, pris au hasard, dans la réserve ennemie.',
    es: 'Mete {count} fichas de suerte al azar en la reserva enemiga.',
  },
  'vs.check.binome': {
    en: 'Take the Binôme (Buddy) card: it is compulsory here.',
    fr: 'Prenez la carte Binôme : elle est obligatoire ici.',
    es: 'Toma la carta Binôme: aquí es obligatoria.',
  },
  'vs.check.wolf-cards': {
    en: 'Pick {count, plural, one {# Lone Wolf XP card} other {# Lone Wolf XP cards}}, adding no danger token.',
    fr: 'Choisissez {count, plural, one {# carte XP Loup Solitaire} other {# cartes XP Loup Solitaire}}, sans ajouter de pion danger.',
    es: 'Elige {count, plural, one {# carta de XP de Lobo Solitario} other {# cartas de XP de Lobo Solitario}}, sin añadir fichas de peligro.',
  },
  'vs.check.wolf-equipment': {
    en: 'Pick {count, plural, one {# equipment token} other {# equipment tokens}} from the reserve: no MG42, no StG44.',
    fr: 'Choisissez {count, plural, one {# pion équipement} other {# pions équipement}} dans la réserve : ni MG42, ni StG44.',
    es: 'Elige {count, plural, one {# ficha de equipo} other {# fichas de equipo}} de la reserva: ni MG42 ni StG44.',
  },
  'vs.check.terrain': { en: 'Set up {terrain}.', fr: 'Mettez en place {terrain}.', es: 'Prepara {terrain}.' },
  'vs.check.barrels': {
    en: 'Put a gas barrel on each medium and large tile of {terrain}. If they run short, choose where.',
    fr: '{terrain} : posez un baril de gaz par tuile moyenne ou grande. S’il en manque, choisissez où.',
    es: 'Pon un barril de gas en cada loseta mediana y grande de {terrain}. Si no hay bastantes, elige dónde.',
  },
  'vs.check.goliath': {
    en: 'Put a Goliath nest on a medium outdoor tile of {terrain}, or else on a large outdoor one.',
    fr: '{terrain} : posez un nid de Goliath en extérieur, sur une tuile moyenne ou, sinon, sur une grande.',
    es: 'Pon un nido de Goliath en una loseta exterior mediana de {terrain} o, si no hay, en una exterior grande.',
  },
  'vs.check.elite-escorts': {
    en: 'Give each regular MP40 enemy of {terrain} an elite on its tile, a human one if you can.',
    fr: '{terrain} : chaque ennemi régulier à MP40 reçoit sur sa tuile un ennemi d’élite, humain si possible.',
    es: 'Pon un enemigo de élite, humano si puedes, en la loseta de cada enemigo regular con MP40 de {terrain}.',
  },
  'vs.check.three-dangers': {
    en: 'Add 3 danger tokens to the enemy reserve, unseen.',
    fr: 'Mettez 3 pions danger dans la réserve ennemie, sans les regarder.',
    es: 'Añade 3 fichas de peligro a la reserva enemiga, sin mirarlas.',
  },
  'vs.check.no-bonus-ap': {
    en: 'Remember: spend no +1 AP token.',
    fr: 'Rappel : ne dépensez aucun pion +1 PA.',
    es: 'Recuerda: no gastes fichas de +1 PA.',
  },
  'vs.check.no-loot': {
    en: 'Remember: eliminated enemies leave no equipment.',
    fr: 'Rappel : les ennemis éliminés ne laissent pas d’équipement.',
    es: 'Recuerda: los enemigos eliminados no dejan equipo.',
  },
  'vs.check.mp40-reinforcements': {
    en: 'Remember: Mauser reinforcements come in as their MP40 equivalents.',
    fr: 'Rappel : les renforts à Mauser arrivent dans leur version à MP40.',
    es: 'Recuerda: los refuerzos con Mauser entran como sus equivalentes con MP40.',
  },
  'vs.check.crowded': {
    en: 'Raise the alarm: there are more commandos than this terrain is meant for.',
    fr: 'Déclenchez l’alarme : il y a plus de commandos que prévu pour ce terrain.',
    es: 'Activa la alarma: hay más comandos de los previstos para este terreno.',
  },
  'vs.check.return-tokens': {
    en: 'Return the drawn danger and luck tokens to the enemy reserve.',
    fr: 'Remettez les pions danger et chance tirés dans la réserve ennemie.',
    es: 'Devuelve a la reserva enemiga las fichas de peligro y de suerte robadas.',
  },
  'vs.check.tokens-wait': {
    en: 'Keep the drawn danger and luck tokens aside until the parallel terrain is done.',
    fr: 'Gardez de côté les pions danger et chance tirés jusqu’à la fin du terrain en parallèle.',
    es: 'Deja aparte las fichas de peligro y de suerte robadas hasta que acabe el terreno paralelo.',
  },
  'vs.check.refresh-yellow': {
    en: 'Turn the yellow XP cards used on that terrain face up.',
    fr: 'Remettez face visible les cartes XP jaunes utilisées sur ce terrain.',
    es: 'Pon boca arriba las cartas de XP amarillas usadas en ese terreno.',
  },
  'vs.check.discard-equipment': {
    en: 'Discard the equipment left on the tiles.',
    fr: 'Défaussez l’équipement resté sur les tuiles.',
    es: 'Descarta el equipo que quede en las losetas.',
  },
  'vs.check.return-enemies': {
    en: 'Return that terrain’s enemies to their reserve.',
    fr: 'Remettez les ennemis de ce terrain dans leur réserve.',
    es: 'Devuelve los enemigos de ese terreno a su reserva.',
  },
  'vs.check.put-away': {
    en: 'Put away the tiles of {terrain}, and flip its card.',
    fr: '{terrain} : rangez ses tuiles, et retournez sa carte.',
    es: 'Guarda las losetas de {terrain} y dale la vuelta a su carta.',
  },
  'vs.check.carry-over': {
    en: 'Leave the rest as it is: commandos keep tokens, uniforms and cards, and no deck or reserve is rebuilt.',
    fr: 'Ne touchez pas au reste : les commandos gardent pions, uniformes et cartes, et on ne reforme ni deck ni réserve.',
    es: 'Deja lo demás como está: los comandos conservan fichas, uniformes y cartas, y no se rehace ningún mazo ni reserva.',
  },
  'vs.check.finish-twin': {
    en: 'Finish {terrain} before setting up anything else.',
    fr: 'Terminez {terrain} avant toute autre mise en place.',
    es: 'Termina {terrain} antes de preparar nada más.',
  },
  'vs.check.ss-tokens': {
    en: 'Swap {count, plural, one {# enemy token for an SS token} other {# enemy tokens for SS tokens}} with the same symbols.',
    fr: 'Échangez {count, plural, one {# pion ennemi contre un pion SS} other {# pions ennemis contre des pions SS}} aux mêmes symboles.',
    es: 'Cambia {count, plural, one {# ficha de enemigo por una ficha SS} other {# fichas de enemigo por fichas SS}} con los mismos símbolos.',
  },
  'vs.check.digital': {
    en: 'Debrief draws these for you, so skip any step that mixes them: {sources}.',
    fr: 'Debrief fait ces tirages pour vous, inutile donc de les mélanger : {sources}.',
    es: 'Debrief roba esto por ti, así que sáltate los pasos que lo mezclen: {sources}.',
  },
} satisfies Catalog;
