export const logbook = {
  'vs.logbook.operation': 'Opération {name}',
  'vs.logbook.terrain': 'Terrain {name}',
  'vs.logbook.unknown': 'Terrain inconnu',
};
