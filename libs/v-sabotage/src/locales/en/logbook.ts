export const logbook = {
  'vs.logbook.operation': 'Operation {name}',
  'vs.logbook.terrain': 'Terrain {name}',
  'vs.logbook.unknown': 'Unknown terrain',
};
