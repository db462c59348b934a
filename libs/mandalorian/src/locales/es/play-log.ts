export const playLog = {
  'ma.logbook.bis': 'Bis',
  'ma.logbook.no-difficulty': 'Dificultad desconocida',
};
