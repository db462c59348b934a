import { nextMove } from '../bot/v-sabotage/player';
import { setup } from '../e2e/squad';
import { times } from '../e2e/wire';

/*
 * A player is a generator. It yields commands, and gets each one's reply, even if a crash came between.
 * `watch` names a campaign that only this player writes to: a command that is not in the log must have left it as it was.
 */

export const POSITION = 'id head { number hash depth } moments { totalCount } allMoments { totalCount }';

const OPTIONS = `state { status ... on VSabotageState {
  terrains { status objectivesDone counts { objectives { value } } }
  options { menu actor action ask { field least most } refusal { rule } }
} }`;

export const liveSetup = {
  operations: ['greatsword'],
  modes: ['XP'],
  commandos: ['SNIPER', 'MEDIC'],
  digital: ['EVENTS', 'EQUIPMENT', 'BLUE_DICE'],
};
/** Can be played any number of times. */
const noted = (note) => ({ override: { action: { rollDice: { blue: 1 } }, note } });

const start = (squadId, choices, selection = POSITION) => ({
  field: 'startVSabotage',
  args: { squadId, setup: choices },
  selection,
});

const change = (campaign, field, args, selection = POSITION) => ({
  field,
  args: { campaignId: campaign.id, ...args },
  selection,
  watch: campaign,
});

/** Plays live logs by the rules, with digital draws, and sometimes undoes or rewinds. */
export function* bot({ squadId, dice }) {
  const selection = `${POSITION} ${OPTIONS}`;
  for (;;) {
    let game = yield start(squadId, liveSetup, selection);
    while (game.state.status === 'PLAYING') {
      const { number } = game.head;
      if (number > 1 && dice.chance(0.1)) game = yield change(game, 'undo', { moment: number }, selection);
      else if (dice.chance(0.02)) game = yield change(game, 'rewind', { to: 1 + dice.below(number) }, selection);
      else game = yield change(game, 'playVSabotage', { action: nextMove(dice, game.state).action }, selection);
    }
  }
}

/** Earns challenges, so that the squad's progress moves too, and takes some back. */
export function* debriefer({ squadId, dice }) {
  for (;;) {
    let game = yield start(squadId, setup);
    const claims = [`vs.challenge.${dice.pick(['tnt', 'no-grenade', 'no-crowbar', 'alarm-off'])}`];
    game = yield change(game, 'playVSabotage', { action: { debriefTerrain: { result: 'WON', claims } } });
    if (dice.chance(0.5)) yield change(game, 'undo', { moment: game.head.number });
    const mission = { mission: 'MERCENARY_A', board: 1 + dice.below(4), outcome: { result: 'WON' } };
    yield { field: 'startMandalorian', args: { squadId, setup: mission }, selection: POSITION };
  }
}

/** Several of these race on one campaign. */
export function* racer({ shared }) {
  for (;;) yield { field: 'playVSabotage', args: { campaignId: shared, action: noted('Racing') }, selection: POSITION };
}

/** Amends its line at the start or at the end. On a wish, it inserts so much that it takes several appends. */
export function* amender({ squadId, dice, wish }) {
  let game = yield start(squadId, liveSetup);
  game = yield change(game, 'playVSabotage', { action: { beginLiveLog: true } });
  // Each amendment ends in a moment of its own, which a later one from further back leaves out.
  for (let closings = 0; ;) {
    const moment = dice.chance(0.3) ? 2 : game.head.number;
    const [count, note] = wish.drafts ? [135, '🎲'.repeat(300)] : [1, 'Forgotten'];
    const edits = times(count, () => ({ how: 'INSERT_AFTER', moment, action: noted(note) }));
    const actions = game.head.depth - closings + count;
    closings = moment === 2 ? 1 : closings + 1;
    game = yield change(game, 'amendVSabotage', { edits, dropRefused: true });
    expect([game.head.depth, game.moments.totalCount]).toEqual([actions + closings, actions + closings]);
  }
}

/** Each play of an import is an append of its own. */
export function* importer({ squadId, dice }) {
  for (let count = 0; ; count++) {
    const plays = times(2 + dice.below(4), (index) => ({
      keys: [`play ${count}.${index}`],
      source: 'CSV',
      game: 'MANDALORIAN',
      mission: 'story-1',
      result: dice.pick(['WON', 'LOST']),
      date: '2024-05-04',
    }));
    yield { field: 'importPlays', args: { squadId, plays }, selection: 'added', appends: plays.length };
  }
}
