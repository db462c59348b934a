export const checklist = {
  'vs.check.expansion': 'Añade los componentes de {box}, siguiendo su propia preparación.',
  'vs.check.ghost-events': 'Baraja las 21 cartas de evento de Ghost en el mazo de eventos.',
  'vs.check.veteran': 'Aplica el nivel Veterano de cada operación.',
  'vs.check.xp-decks':
    'Baraja las cartas de XP en dos mazos, amarillo y azul, sin las de medalla ni las de Lobo Solitario.',
  'vs.check.card-shuffled': 'Baraja {name} en el mazo de XP {colour, select, yellow {amarillo} other {azul}}.',
  'vs.check.card-on-top': 'Pon {name} encima del mazo de XP {colour, select, yellow {amarillo} other {azul}}.',
  'vs.check.unnamed-card-shuffled': 'Busca la carta de XP con la medalla {medal} y barájala en su mazo.',
  'vs.check.unnamed-card-on-top': 'Busca la carta de XP con la medalla {medal} y ponla encima de su mazo.',
  'vs.check.danger-pile': 'Mezcla boca abajo las 21 fichas de peligro y forma una pila.',
  'vs.check.luck-tokens': 'Mete {count} fichas de suerte al azar en la reserva enemiga.',
  'vs.check.binome': 'Toma la carta Binôme: aquí es obligatoria.',
  'vs.check.wolf-cards':
    'Elige {count, plural, one {# carta de XP de Lobo Solitario} other {# cartas de XP de Lobo Solitario}}, sin añadir fichas de peligro.',
  'vs.check.wolf-equipment':
    'Elige {count, plural, one {# ficha de equipo} other {# fichas de equipo}} de la reserva: ni MG42 ni StG44.',
  'vs.check.terrain': 'Prepara {terrain}.',
  'vs.check.barrels':
    'Pon un barril de gas en cada loseta mediana y grande de {terrain}. Si no hay bastantes, elige dónde.',
  'vs.check.goliath':
    'Pon un nido de Goliath en una loseta exterior mediana de {terrain} o, si no hay, en una exterior grande.',
  'vs.check.elite-escorts':
    'Pon un enemigo de élite, humano si puedes, en la loseta de cada enemigo regular con MP40 de {terrain}.',
  'vs.check.three-dangers': 'Añade 3 fichas de peligro a la reserva enemiga, sin mirarlas.',
  'vs.check.no-bonus-ap': 'Recuerda: no gastes fichas de +1 PA.',
  'vs.check.no-loot': 'Recuerda: los enemigos eliminados no dejan equipo.',
  'vs.check.mp40-reinforcements': 'Recuerda: los refuerzos con Mauser entran como sus equivalentes con MP40.',
  'vs.check.crowded': 'Activa la alarma: hay más comandos de los previstos para este terreno.',
  'vs.check.return-tokens': 'Devuelve a la reserva enemiga las fichas de peligro y de suerte robadas.',
  'vs.check.tokens-wait': 'Deja aparte las fichas de peligro y de suerte robadas hasta que acabe el terreno paralelo.',
  'vs.check.refresh-yellow': 'Pon boca arriba las cartas de XP amarillas usadas en ese terreno.',
  'vs.check.discard-equipment': 'Descarta el equipo que quede en las losetas.',
  'vs.check.return-enemies': 'Devuelve los enemigos de ese terreno a su reserva.',
  'vs.check.put-away': 'Guarda las losetas de {terrain} y dale la vuelta a su carta.',
  'vs.check.carry-over':
    'Deja lo demás como está: los comandos conservan fichas, uniformes y cartas, y no se rehace ningún mazo ni reserva.',
  'vs.check.finish-twin': 'Termina {terrain} antes de preparar nada más.',
  'vs.check.ss-tokens':
    'Cambia {count, plural, one {# ficha de enemigo por una ficha SS} other {# fichas de enemigo por fichas SS}} con los mismos símbolos.',
  'vs.check.digital': 'Debrief roba esto por ti, así que sáltate los pasos que lo mezclen: {sources}.',
};
