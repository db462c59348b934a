export const checklist = {
  'ma.check.expert-tokens':
    'Cambia las Amenazas básicas (una luz amarilla) por las 38 expertas (dos luces rojas). Las fichas sin marca se quedan.',
  'ma.check.basic-tokens': 'Usa las fichas de Amenaza básicas y las que no tienen marca, y deja fuera las expertas.',
  'ma.check.board': 'Abre el cuaderno de misiones por el tablero {page}.',
  'ma.check.advanced-sheet': 'Tapa sus reglas con la hoja avanzada {mark}.',
  'ma.check.bis-1': 'Tapa sus reglas con la hoja avanzada 1 y no repartas cartas de Motivación.',
  'ma.check.instructions': 'Sigue las instrucciones de preparación: {mission}.',
  'ma.check.e-web': 'Pon el Cañón E-Web por su cara experta.',
  'ma.check.at-st': 'Usa el AT-ST experto, que es una ficha aparte.',
  'ma.check.novice-cards': 'Usa el lado Principiante de las cartas de {names}.',
  'ma.check.advanced-cards': 'Toma las cartas avanzadas de {names}, con la capacidad a la vista.',
  'ma.check.warlord': 'El jugador {seat} es el Caudillo, a la vista de todos, y no tiene personaje.',
  'ma.check.own-decks': 'Cada jugador con personaje baraja su mazo de Habilidades y roba {count} cartas.',
  'ma.check.merged-deck':
    'Baraja las cartas de Habilidad de ambos personajes en un solo mazo. Cada jugador roba {count}.',
  'ma.check.child-deck': 'Deja el mazo de Habilidades del Niño al lado del cuaderno.',
  'ma.check.motivations':
    'Reparte en secreto las cartas de Motivación, como indique la hoja. Cada jugador puede introducir la suya en privado.',
  'ma.check.digital-motivations': 'Debrief reparte las cartas de Motivación cuando todos los puestos estén ocupados.',
  'ma.check.planning': 'Baraja el mazo de Planificación.',
  'ma.check.bis-2': 'Pasa cada Defensa del mazo de Planificación a los descartes y baraja el resto.',
  'ma.check.bis-3': 'Pon 2 de daño en la baliza de rastreo.',
  'ma.check.events': 'Baraja el mazo de Eventos.',
  'ma.check.bis-4': 'Pasa a los descartes cada Evento con «?» en el reverso y baraja el resto.',
  'ma.check.digital-events':
    'Pon las 12 cartas de Evento en un orden fijo, con las de «?» al final. Debrief roba por número.',
  'ma.check.slots': 'Pon una ficha de Neutralización en cada espacio de acción.',
};
