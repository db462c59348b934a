import { initialFoldedState, play, progressAfter } from '@debrief/game';
import { mandalorian } from '@debrief/mandalorian';
import { vSabotage } from '@debrief/v-sabotage';
import { boxOf } from '../../libs/game/src/testing/fixtures';
import { choose, seededDice } from '../bot/choose';
import { appetite } from '../bot/mandalorian/player';
import * as missions from '../bot/mandalorian/set-ups';
import { nextMove } from '../bot/v-sabotage/player';
import { someSetUp } from '../bot/v-sabotage/set-ups';

const member = 'bot';
const SEEDS_TRIED = 200;

const someMission = (dice) => ({
  setUp: { ...missions.someSetUp(dice, dice.pick(missions.combinations)), digital: [] },
});

/** `name` is the game's part of the names in the schema. */
export const bots = {
  vSabotage: {
    name: 'VSabotage',
    title: 'V-Sabotage',
    game: vSabotage,
    entries: [{ expansions: ['resistance', 'secret-weapons'] }],
    setUp: (dice, box) => ({ setUp: { ...someSetUp(dice, box, ['xp', 'campaign']), digital: [] } }),
    move: (dice, view) => nextMove(dice, view)?.action,
    isOver: ({ status }) => status !== 'playing',
  },
  mandalorian: {
    name: 'Mandalorian',
    title: 'The Mandalorian',
    game: mandalorian,
    entries: missions.entries,
    setUp: someMission,
    move: (dice, { options }) => choose(dice, options, appetite)?.action ?? someMission(dice),
    isOver: () => false,
  },
};

/** A campaign of so many moments. The bot puts off whatever would end it, or its live log. */
export function longScript(bot, length, { seed = 1, progress = {} } = {}) {
  const ending =
    bot === bots.vSabotage
      ? /^(debrief|begin-key-moments|thin-live|drop-live|end|wound|eliminate|blast|meet)$/
      : /^drop-live$/;
  for (let attempt = 0; attempt < SEEDS_TRIED; attempt++) {
    const script = scriptOf(bot, seed * SEEDS_TRIED + attempt, progress, { length, shunned: ending, endless: true });
    if (script.steps.length === length) return script;
  }
  throw new Error(`No campaign of ${bot.name} lasted ${length} moments.`);
}

/** A whole campaign of V-Sabotage, every terrain of it debriefed. */
export function debriefedScript(seed, progress) {
  return scriptOf(bots.vSabotage, seed, progress, { length: 100, shunned: /^begin-/, endless: false });
}

/** Scripts for one squad to play in turn: each starts with what the ones before it have earned. */
export function inOneSquad(count, scriptFor) {
  const scripts = [];
  for (let seed = 1; seed <= count; seed++) {
    const earned = Object.assign({}, ...scripts.map(({ progress }) => progress));
    scripts.push(scriptFor(seed, earned));
  }
  return scripts;
}

function scriptOf(bot, seed, progress, { length, shunned, endless }) {
  const { game } = bot;
  const dice = seededDice(seed);
  const box = boxOf(game, bot.entries);
  const steps = [];
  let folded = initialFoldedState(game);

  function tryAction(action) {
    // An action that has Debrief draw is left out, so that a script plays the same on any server.
    let hasDrawn = false;
    function random() {
      hasDrawn = true;
      return 0;
    }
    const context = { box, progress, random, member };
    const played = play(game, folded, action, context, steps.length + 1);
    if (hasDrawn || 'refusal' in played || (endless && bot.isOver(played.folded.state))) return false;
    steps.push({ action, events: played.events, circumstances: { ...context, claims: folded.challengeState.claims } });
    progress = progressAfter(game, folded, played.folded, context);
    folded = played.folded;
    return true;
  }

  tryAction(bot.setUp(dice, box));
  while (steps.length && steps.length < length && !bot.isOver(folded.state)) {
    const view = game.view(folded.state, { member });
    const options = view.options.filter(({ menu }) => !shunned.test(menu));
    let played = false;
    for (let tries = 0; tries < 20 && !played; tries++) {
      const action = bot.move(dice, { terrains: view.terrains, options: tries < 10 ? options : view.options });
      played = action !== undefined && tryAction(action);
    }
    if (!played) break;
  }
  return { bot, steps, progress };
}
