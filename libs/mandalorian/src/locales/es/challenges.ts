export const challenges = {
  'ma.category.feats': 'Hazañas',
  'ma.category.series': 'Series',

  'ma.challenge.at-st': 'Cazador de AT-ST',
  'ma.challenge.at-st.text': 'El AT-ST fue derrotado en la misión mercenaria A, en Experto.',
  'ma.challenge.signet': 'Gánate el emblema',
  'ma.challenge.signet.text': 'Se ganó la misión mercenaria B con el Cuerno de barro fuera del tablero.',
  'ma.challenge.share-the-load': 'Comparte la carga',
  'ma.challenge.share-the-load.text': 'Se ganó la misión de historia 3 o 4 con personajes compartidos.',
  'ma.challenge.mission-1-bis': 'Misión 1 bis',
  'ma.challenge.mission-1-bis.text':
    'Se ganó la misión de historia 1 con su hoja avanzada y sin repartir Motivaciones.',
  'ma.challenge.mission-2-bis': 'Misión 2 bis',
  'ma.challenge.mission-2-bis.text':
    'Se ganó la misión de historia 2 con todas las Defensas descartadas en la preparación.',
  'ma.challenge.mission-3-bis': 'Misión 3 bis',
  'ma.challenge.mission-3-bis.text': 'Se ganó la misión de historia 3 con 2 de daño inicial en la baliza de rastreo.',
  'ma.challenge.mission-4-bis': 'Misión 4 bis',
  'ma.challenge.mission-4-bis.text':
    'Se ganó la misión de historia 4 con todos los Eventos «?» descartados en la preparación.',
  'ma.challenge.expert-bounty-hunter': 'Cazarrecompensas experto',
  'ma.challenge.expert-bounty-hunter.text': 'Una casilla por cada misión de historia ganada en Experto.',
  'ma.challenge.trust-no-one': 'No confíes en nadie',
  'ma.challenge.trust-no-one.text': 'Una casilla por cada misión avanzada jugada, se gane o se pierda.',
  'ma.challenge.legendary-mercenary': 'Mercenario legendario',
  'ma.challenge.legendary-mercenary.text':
    'Una casilla por cada misión mercenaria jugada en cada tablero, se gane o se pierda.',
  'ma.challenge.history-repeats': 'La historia se repite',
  'ma.challenge.history-repeats.text':
    'Una casilla por cada dificultad en la que se ganaron en orden las misiones de historia 1 a 4, sin derrotas entre medias.',

  'ma.condition.mission': 'La misión era: {missions}.',
  'ma.condition.kind': 'Era una misión {kind, select, story {de historia} advanced {avanzada} other {mercenaria}}.',
  'ma.condition.expert': 'La dificultad era Experto.',
  'ma.condition.shared': 'Los personajes eran compartidos.',
  'ma.condition.bis': 'Se preparó en su variante bis.',
  'ma.condition.won': 'Se ganó la misión.',
  'ma.condition.played': 'La misión se jugó hasta el final.',
  'ma.condition.at-st': 'El AT-ST fue derrotado.',
  'ma.condition.mudhorn': 'El Cuerno de barro estaba fuera del tablero al final.',
  'ma.condition.run': 'Cerró una racha de las misiones de historia 1 a 4, en una misma dificultad.',

  'ma.reason.mission': 'No es la misión requerida: {missions}.',
  'ma.reason.kind': 'No es una misión {kind, select, story {de historia} advanced {avanzada} other {mercenaria}}.',
  'ma.reason.expert': 'Esta misión no se preparó en Experto.',
  'ma.reason.shared': 'Esta misión no se preparó con personajes compartidos.',
  'ma.reason.bis': 'Esta misión no se preparó en su variante bis.',
  'ma.reason.lost': 'Se perdió la misión.',
  'ma.reason.abandoned': 'Se abandonó la misión.',
  'ma.reason.at-st': 'El registro no muestra ninguna derrota del AT-ST.',
  'ma.reason.mudhorn': 'El Cuerno de barro seguía en el tablero.',
  'ma.reason.run': 'Misiones ganadas seguidas en esta dificultad: solo {count} de 4.',

  'ma.run.going': '{difficulty}: {count} de 4. Ahora toca la misión de historia {next}.',
  'ma.run.complete': '{difficulty}: las 4 ganadas seguidas.',
  'ma.run.broken': '{difficulty}: racha cortada en {count} de 4 ({mission}). {why}',
  'ma.run.lost': 'Se perdió una misión de historia.',
  'ma.run.abandoned': 'Se abandonó una misión de historia.',
  'ma.run.order': 'Se jugó una misión de historia fuera de orden.',
  'ma.run.difficulty': 'Se jugó una misión de historia en otra dificultad.',

  'ma.caveat.overrides': 'La mesa hizo {count, plural, one {una excepción} other {# excepciones}} en esta misión.',
};
