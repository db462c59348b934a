export const move = (commando) => ({ move: { commando, tile: 'SMALL' } });
export const wound = (commando) => ({ wound: { commando } });
export const insert = (moment, action) => ({ how: 'INSERT_AFTER', moment, action });
export const strike = (moment) => ({ how: 'STRIKE', moment });

const next = { proceed: true };

export const loneTerrain = { terrain: 'route-de-foret', commandos: ['SNIPER', 'MEDIC'], expansion: 'NONE' };

/** Moments 2 to 15: two turns, in which nobody is hurt or seen. The Sniper moves at 4 and 11, and the terrain is won. */
export const quietWin = [
  ...[{ beginLiveLog: true }, next, move('SNIPER'), { endTurn: 'SNIPER' }, next, next, next, next, next],
  ...[move('SNIPER'), { leave: 'SNIPER' }, { objective: { commando: 'MEDIC' } }, move('MEDIC'), { leave: 'MEDIC' }],
];

export async function played(squad, actions, setup = loneTerrain) {
  const game = await squad.start({ setup });
  for (const action of actions) await game.play(action);
  const asking =
    (field) =>
    (edits, selection, more = {}) =>
      squad.owner.call(field, { campaignId: game.id, edits, ...more }, selection);
  return {
    ...game,
    preview: asking('previewVSabotageAmendment'),
    amend: (edits, more = {}) =>
      asking('amendVSabotage')(edits, 'version head { number summary details amends }', more),
    refusal: (edits, more = {}) => squad.owner.failure('amendVSabotage', { campaignId: game.id, edits, ...more }),
  };
}
