/** What can be drawn at the table or by Debrief. Danger and luck tokens go the way of the enemy reserve. */
export const drawSources = [
  'yellow-xp',
  'blue-xp',
  'events',
  'equipment',
  'enemy-reserve',
  'blue-dice',
  'red-dice',
] as const;
export type DrawSource = (typeof drawSources)[number];
