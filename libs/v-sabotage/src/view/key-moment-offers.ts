import type { NumberPrompt } from '@debrief/game';
import { say } from '../locales/say';
import { commandoName } from '../model/commandos';
import { itemName, killGoals } from '../model/items';
import type { Campaign, Figure } from '../model/state';
import { effectTokens, pileOf, tokenName } from '../model/tokens';
import { canBlast } from '../rules/equipment/combat';
import { isDigital } from '../state/draws';
import { hasEffectTokens, mayDrawFrom } from '../state/enemy-reserve';
import { roster } from '../state/figures';
import { numbersInPlay, terrainOf } from '../state/terrains';
import { numberPrompt, offer, type Offer, type Offers } from './offer';

/** Few enough for all the numbers to fit on one line. */
const COUNTS_ABOVE_GOAL = 4;

function serving(challenge: string, served: Offer): Offer {
  return { ...served, serves: `vs.challenge.${challenge}` };
}

function goalOrMore(cause: keyof typeof killGoals): NumberPrompt {
  const question = cause === 'mg42-nest' ? 'kills-this-turn' : 'kills-at-once';
  return numberPrompt('kills', question, killGoals[cause], killGoals[cause] + COUNTS_ABOVE_GOAL);
}

/** What can happen to a commando in key moments, besides being seen, wounded or eliminated. */
export function* commandoKeyMoments(state: Campaign, { commando, wounds }: Figure, terrain: number): Offers {
  if (wounds) {
    const healer = state.team.find(({ items }) => items.includes('first-aid'))?.commando ?? commando;
    yield offer('heal', { use: { commando: healer, terrain, item: 'first-aid', target: commando } });
  }
  yield serving('two-uniforms', offer('uniform', { use: { commando, terrain, item: 'uniform' } }));
}

export function* terrainKeyMoments(state: Campaign, terrain: number): Offers {
  yield offer('alarm-off', { reportAlarm: { terrain, on: false } });
  yield offer('alarm-on', { reportAlarm: { terrain, on: true } });
  for (const cause of ['tnt', 'gas-barrel', 'goliath'] as const) {
    if (!canBlast(state, cause)) continue;
    const action = { blast: { terrain, cause, kills: killGoals[cause] } };
    const name = cause === 'tnt' ? itemName(cause) : say(`vs.cause.${cause}`);
    yield serving(cause, offer('big-kill', action, name, goalOrMore(cause)));
  }
  // Whoever fires is seen, so the log has to know who did.
  for (const commando of roster(state)) {
    const action = { shoot: { commando, terrain, weapon: 'mg42-nest', kills: killGoals['mg42-nest'] } } as const;
    const label = say('vs.option.nest-fired-by', { name: commandoName(commando) });
    yield serving('mg42-nest', offer('big-kill', action, label, goalOrMore('mg42-nest')));
  }
  if (state.setUp.modifiers.includes('no-loot') && !terrainOf(state, terrain)?.enemyFell)
    yield serving('no-loot', offer('first-kill', { blast: { terrain, cause: 'other', kills: 1 } }));
  // A token must be told which of two terrains it came for, and a reinforcement step tells it.
  if (numbersInPlay(state).length > 1 && hasEffectTokens(state) && !isDigital(state, 'enemy-reserve'))
    yield offer('token-came', { reinforce: { terrain } });
}

export function* turnOffers(state: Campaign): Offers {
  const draws = String(isDigital(state, 'enemy-reserve'));
  yield offer('next-turn', { nextTurn: true }, say('vs.option.next-turn', { draws }));
  if (!state.step?.due.length) yield* tokenOffers(state);
}

export function* tokenOffers(state: Campaign): Offers {
  for (const token of effectTokens) {
    const pile = pileOf(token);
    if (mayDrawFrom(state, pile)) yield offer(pile, { drawToken: token }, tokenName(token));
  }
}
