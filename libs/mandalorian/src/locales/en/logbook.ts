export const logbook = {
  'ma.logbook.bis': 'Bis',
  'ma.logbook.no-difficulty': 'Difficulty unknown',
};
