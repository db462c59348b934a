export const logbook = {
  'ma.logbook.bis': 'Bis',
  'ma.logbook.no-difficulty': 'Dificultad desconocida',
};
