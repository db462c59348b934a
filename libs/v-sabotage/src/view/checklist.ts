import type { Message } from '@debrief/game';
import { say } from '../locales/say';
import { medalName } from '../model/names';
import type { Campaign, MedalCards, Terrain } from '../model/state';
import { allowanceOf, needsBinome } from '../rules/lone-wolf/allowance';
import { isDigital } from '../state/draws';
import { roster } from '../state/figures';
import { isCrowded, isParallel, terrainName, terrainOf, terrainsInPlay } from '../state/terrains';

/** What to do on the table now. */
export function checklistOf(state: Campaign): Message[] {
  if (state.status !== 'playing') return [];
  return [...(state.lastWon === null ? firstSetUpSteps(state) : afterTerrainSteps(state, state.lastWon))];
}

function* firstSetUpSteps(state: Campaign): Generator<Message> {
  const { modes, expansion, veteran, modifiers, ssTokens } = state.setUp;
  if (expansion !== 'none') yield say('vs.check.expansion', { box: say(`vs.box.${expansion}`) });
  if (modes.length && !isDigital(state, 'events')) yield say('vs.check.ghost-events');
  if (ssTokens) yield say('vs.check.ss-tokens', { count: ssTokens });
  if (veteran) yield say('vs.check.veteran');
  if (modes.includes('xp')) {
    if (!isDigital(state, 'yellow-xp') || !isDigital(state, 'blue-xp')) yield say('vs.check.xp-decks');
    for (const unlocked of state.medalCards) yield* medalCardSteps(state, unlocked);
    if (!isDigital(state, 'enemy-reserve')) yield say('vs.check.danger-pile');
  }
  if (state.digital.length)
    yield say('vs.check.digital', { sources: state.digital.map((source) => say(`vs.source.${source}`)) });
  yield* stageSetUpSteps(state);
  if (modes.includes('lone-wolf')) yield* loneWolfSteps(state);
  for (const modifier of modifiers) {
    if (modifier !== 'elite-escorts' && modifier !== 'three-dangers') yield say(`vs.check.${modifier}`);
  }
}

function* loneWolfSteps(state: Campaign): Generator<Message> {
  const { setUp } = state;
  const { luckTokens, xpCards, equipment } = allowanceOf(setUp);
  const binome = needsBinome(setUp);
  const picks = xpCards - Number(binome);
  if (luckTokens && !isDigital(state, 'enemy-reserve')) yield say('vs.check.luck-tokens', { count: luckTokens });
  if (binome) yield say('vs.check.binome');
  if (picks > 0) yield say('vs.check.wolf-cards', { count: picks });
  if (equipment) yield say('vs.check.wolf-equipment', { count: equipment });
}

/** vs.after-terrain, in the book's order. vs.parallel: the tokens and the next set-up wait for the twin. */
function* afterTerrainSteps(state: Campaign, won: number): Generator<Message> {
  const { modes } = state.setUp;
  const [twin] = terrainsInPlay(state).filter(({ stage }) => stage === terrainOf(state, won)?.stage);
  for (const unlocked of state.medalCards)
    if (unlocked.after === won && unlocked.place === 'on-top') yield* medalCardSteps(state, unlocked);
  if ((modes.includes('xp') || state.tokens.endangered.length) && !isDigital(state, 'enemy-reserve')) {
    yield say(twin ? 'vs.check.tokens-wait' : 'vs.check.return-tokens');
  }
  if (modes.includes('xp')) yield say('vs.check.refresh-yellow');
  yield say('vs.check.discard-equipment');
  yield say('vs.check.return-enemies');
  yield say('vs.check.put-away', { terrain: terrainName(state, won) });
  yield say('vs.check.carry-over');
  if (twin) yield say('vs.check.finish-twin', { terrain: terrainName(state, twin.number) });
  else yield* stageSetUpSteps(state);
}

function* medalCardSteps(state: Campaign, { medal, cards, place, withdrawn }: MedalCards): Generator<Message> {
  if (withdrawn) return;
  if (!cards.length) yield say(`vs.check.unnamed-card-${place}`, { medal: medalName(medal) });
  for (const { name, colour } of cards) {
    if (!isDigital(state, `${colour}-xp`)) yield say(`vs.check.card-${place}`, { name, colour });
  }
}

function* stageSetUpSteps(state: Campaign): Generator<Message> {
  const terrains = terrainsInPlay(state);
  const [first] = terrains;
  const endangered = first?.place === 1 && state.tokens.endangered.some((id) => id === first.operation);
  if (endangered && !isDigital(state, 'enemy-reserve')) yield say('vs.check.three-dangers');
  for (const terrain of terrains) yield* terrainSetUpSteps(state, terrain);
}

function* terrainSetUpSteps(state: Campaign, planned: Terrain): Generator<Message> {
  const { number, box } = planned;
  const { expansion, modifiers } = state.setUp;
  const terrain = terrainName(state, number);
  yield say('vs.check.terrain', { terrain });
  // vs.campaign.expansion-setup
  if (box === 'base' && expansion !== 'none') yield say('vs.check.barrels', { terrain });
  if (box === 'base' && expansion === 'secret-weapons') yield say('vs.check.goliath', { terrain });
  if (modifiers.includes('elite-escorts')) yield say('vs.check.elite-escorts', { terrain });
  if (!isParallel(state.setUp, planned) && isCrowded(state, planned, roster(state))) yield say('vs.check.crowded');
}
