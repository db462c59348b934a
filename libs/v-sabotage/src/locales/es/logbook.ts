export const logbook = {
  'vs.logbook.operation': 'Operación {name}',
  'vs.logbook.terrain': 'Terreno {name}',
  'vs.logbook.unknown': 'Terreno desconocido',
};
