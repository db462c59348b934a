import { judgeOffers, trialContext, type ActionOption } from '@debrief/game';
import { say } from '../locales/say';
import { commandoName, humans, type Commando } from '../model/commandos';
import { commandosIn } from '../model/components';
import { blasts } from '../model/items';
import { shippedBox } from '../model/shipped-box';
import type { Campaign } from '../model/state';
import { tokenName, troops } from '../model/tokens';
import { newcomerConflicts } from '../rules/commandos/roster';
import { ruleFor, type Action } from '../rules/decide';
import { canBlast } from '../rules/equipment/combat';
import { hasCivilians } from '../rules/xp/objectives';
import { isDigital } from '../state/draws';
import { roster } from '../state/figures';
import { terrainOf } from '../state/terrains';
import { cardOffers, commandoOffers, onEachTerrain } from './commando-offers';
import { terrainKeyMoments, turnOffers } from './key-moment-offers';
import { howManyOnTile, MOST_ENEMIES, numberPrompt, offer, type Offer, type Offers } from './offer';
import { prompts } from './prompts';

const MOST_DICE = 8;

export function optionsOf(state: Campaign): ActionOption<Action>[] {
  if (state.status !== 'playing') return [];
  const game = trialContext(state, shippedBox);
  const judged = (offers: Iterable<Offer>, actor: Commando | null, prompted = false): ActionOption<Action>[] =>
    judgeOffers(offers, (action) => ruleFor(game, action), actor, prompted);

  const asked = judged(prompts(state), null, true);
  if (state.tasks.length) {
    // A card's own text may bear on the task, as on a stealth check.
    const cards = state.team.flatMap((figure) => judged(cardOffers(state, figure), figure.commando));
    return [...asked, ...cards.filter(({ refusal }) => !refusal)];
  }
  const own = state.team.flatMap((figure) => judged(commandoOffers(state, figure), figure.commando));
  return [...asked, ...own, ...judged(teamOffers(state), null)];
}

export function possibleReplacements(state: Campaign): Commando[] {
  return commandosIn(state.components).filter((commando) => newcomerConflicts(state, [commando]).next().done);
}

function* teamOffers(state: Campaign): Offers {
  yield* onEachTerrain(state, (terrain) => terrainOffers(state, terrain));
  if (state.keyMoments) yield* turnOffers(state);
  for (const troop of state.step?.due.length ? troops : [])
    yield offer('troop', { drawToken: troop }, tokenName(troop));
  for (const colour of ['blue', 'red'] as const) {
    if (!isDigital(state, `${colour}-dice`)) continue;
    const ask = numberPrompt(colour, 'dice', 1, MOST_DICE);
    yield offer('roll', { rollDice: { [colour]: 1 } }, say(`vs.source.${colour}-dice`), ask);
  }
  if (!state.live) return;
  yield offer('thin-live', { beginKeyMoments: true });
  yield offer('drop-live', { dropLiveLog: true });
}

function* terrainOffers(state: Campaign, terrain: number): Offers {
  const play = terrainOf(state, terrain);
  const done = say(state.live ? 'vs.option.objective-free' : 'vs.option.objective-done');
  yield offer('objective', { objective: { terrain } }, done);
  if (play && hasCivilians(play)) yield offer('objective', { helpCivilians: { terrain } }, say('vs.option.civilians'));
  if (state.keyMoments) yield* terrainKeyMoments(state, terrain);
  else yield offer('reinforce', { reinforce: { terrain } });

  for (const cause of blasts) {
    if (cause === 'tnt' || !canBlast(state, cause)) continue;
    const ask = numberPrompt('kills', 'kills', 1, MOST_ENEMIES);
    yield offer('blast', { blast: { terrain, cause, kills: 1 } }, say(`vs.cause.${cause}`), ask);
  }
  if (!isDigital(state, 'equipment')) {
    yield offer('flee', { flee: { terrain, enemies: 0 } }, undefined, howManyOnTile);
  }
  if (humans(roster(state)).length < humans(state.setUp.commandos).length) {
    for (const commando of possibleReplacements(state))
      yield offer('replace', { replace: { commando, terrain } }, commandoName(commando));
  }
  for (const result of ['won', 'lost'] as const) {
    if (state.live) yield offer('end', { endTerrain: { terrain, result } }, say(`vs.option.call-${result}`));
    else yield offer('debrief', { debriefTerrain: { terrain, result } }, say(`vs.option.debrief-${result}`));
  }
  if (state.keyMoments)
    yield offer(
      'debrief',
      { debriefTerrain: { terrain, result: 'won', complete: true } },
      say('vs.option.debrief-complete'),
    );
}
