export const logbook = {
  'ma.logbook.bis': 'Bis',
  'ma.logbook.no-difficulty': 'Difficulté inconnue',
};
