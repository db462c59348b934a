export const playLog = {
  'ma.logbook.bis': 'Bis',
  'ma.logbook.no-difficulty': 'Difficulté inconnue',
};
