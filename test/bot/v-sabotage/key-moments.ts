import assert from 'node:assert/strict';
import { prospectsOf } from '@debrief/game';
import { vSabotage } from '@debrief/v-sabotage';
import { campaign } from '../../../libs/v-sabotage/src/testing/game';

const NEST_GOAL = 8;

export const withStanding = (folded, terrain, wanted) =>
  prospectsOf(vSabotage, folded, terrain).flatMap(({ challenge, standing }) => (standing === wanted ? challenge : []));

/**
 * Plays a game that was logged live again, as players who tap its key moments and answer truthfully. They use only what
 * the table offers. `moments` are the live log's events after its set-up, and `live` is its end.
 */
export function asKeyMoments({ setUp, box, moments, live }) {
  let game = campaign({ operations: [], ...setUp, digital: [] }, { box });
  const nests = {};
  const plays = (action) => (game = game.plays(action));

  function find(menu, wanted = {}) {
    const fits = (input) =>
      Object.entries(wanted).every(([field, value]) => (typeof input === 'object' ? input[field] : value) === value);
    return game.view.options.find((option) => option.menu === menu && fits(Object.values(option.action)[0]));
  }

  function tap(menu, wanted = {}, kills = 0) {
    const { action, ask } = find(menu, wanted) ?? assert.fail(`No button ${menu} for ${JSON.stringify(wanted)}`);
    const [[name, input]] = Object.entries(action);
    if (!kills) plays(action);
    else if (kills >= ask.least) plays({ [name]: { ...input, kills: Math.min(kills, ask.most) } });
  }

  function enemiesFall({ terrain, cause, count, turn, nest }, shooter) {
    if (find('first-kill', { terrain })) tap('first-kill', { terrain });
    if (find('big-kill', { terrain, cause })) tap('big-kill', { terrain, cause }, count);
    if (cause !== 'mg42-nest') return;
    const before = nests[[terrain, turn, nest]] ?? 0;
    nests[[terrain, turn, nest]] = before + count;
    if (before < NEST_GOAL) tap('big-kill', { terrain, commando: shooter }, before + count);
  }

  function tokenComes({ terrain, token }, events) {
    const twins = find('token-came', { terrain });
    if (twins) plays(twins.action);
    plays({ drawToken: token });
    if (twins) tap('proceed');
    const helped = events.find(({ type }) => ['Healed', 'BonusGained', 'ExtraActionGained'].includes(type));
    const benefit = { Healed: 'heal', BonusGained: 'bonus', ExtraActionGained: 'action' }[helped?.type];
    const menu = `token-${token}-${terrain}`;
    if (find(menu)) tap(menu, { commando: helped?.commando, benefit });
  }

  function close({ terrain, commandos, replacements }) {
    const debrief = { terrain, result: 'won', commandos, replacements, complete: true };
    const asked = withStanding(game.plays({ debriefTerrain: debrief }).folded, terrain, 'possible');
    const claims = withStanding(live, terrain, 'proven').filter((challenge) => asked.includes(challenge));
    plays({ debriefTerrain: { ...debrief, claims } });
  }

  /** Players stop at the last commando's exit, while the bot may play on with Gander or with nobody. */
  function areOut(turnBegan) {
    const later = moments.flat().slice(moments.flat().indexOf(turnBegan));
    const untilWon = later.slice(
      0,
      later.findIndex(({ type }) => type === 'TerrainWon'),
    );
    return !untilWon.some(({ type, commando }) => /^Commando(Left|Eliminated)$/.test(type) && commando !== 'gander');
  }

  function record(event, events) {
    const { terrain, commando } = event;
    const other = (type) => events.find((each) => each.type === type);
    const here = { terrain, commando };
    // The bot may complete an objective on a terrain that nobody has entered, which gives no card.
    const givesXp = other('XpEarned');
    switch (event.type) {
      case 'LiveLogBegan':
        return event === other(event.type) && tap('begin-key-moments');
      case 'TurnBegan':
        return event === other(event.type) && !areOut(event) && tap('next-turn');
      case 'BecameVisible':
        return tap(event.cause === 'dog' ? 'seen-by-dog' : 'spotted', here);
      case 'AlarmRaised':
        return game.state.terrains[terrain - 1].alarm || tap('alarm-on', { terrain });
      case 'AlarmTurnedOff':
        return event.cause === 'commando' && tap('alarm-off', { terrain });
      case 'Wounded':
        return tap('wound', here);
      case 'Healed':
        return other('TokenPlayed') || tap('heal', { terrain, target: commando });
      case 'UniformPutOn':
        return tap('uniform', here);
      case 'CommandoEliminated':
        return tap('eliminate', here);
      case 'CommandoJoined':
        return tap('replace', {
          commando,
          terrain: terrain || game.state.terrains.findIndex(({ status }) => status === 'in-play') + 1,
        });
      case 'EnemiesEliminated':
        return enemiesFall(event, other('Shot')?.commando);
      case 'TokenPlayed':
        return tokenComes(event, events);
      case 'ObjectiveCompleted':
        return givesXp && plays({ objective: { terrain } });
      case 'CiviliansHelped':
        return givesXp && plays({ helpCivilians: { terrain } });
      case 'XpCardsDrawn':
        // A full commando takes the card when those with room have left, which takes "Do it anyway".
        return game.state.tasks[0].kind === 'xp-commando' && plays({ override: { action: { giveXp: commando } } });
      case 'XpCardGained':
        return plays(
          event.pick
            ? { pickWolfCard: event.card }
            : { keepXp: { card: event.card, giveUp: other('XpCardGivenUp')?.card } },
        );
      case 'XpDrawEnded':
        return event.declined && game.state.tasks.length && plays({ declineXp: true });
      case 'TerrainWon':
        return close(event);
    }
  }

  for (const events of moments) for (const event of events) if (game.state.status === 'playing') record(event, events);
  return game;
}
