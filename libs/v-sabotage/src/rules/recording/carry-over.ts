import { invalid, objection, refuse, WHOLE_CAMPAIGN } from '@debrief/game';
import { say } from '../../locales/say';
import { commandoName, type Commando } from '../../model/commandos';
import { sheetParts, type Campaign, type Figure, type SheetPart } from '../../model/state';
import { piles } from '../../model/tokens';
import { leftInPile } from '../../state/enemy-reserve';
import { numbersInPlay } from '../../state/terrains';
import { heldCards, xpCardOf } from '../../state/xp-decks';
import { THREE_DANGERS } from '../campaign/advance';
import { wolfCards } from '../lone-wolf/picks';
import { figureChanges, type Correction } from '../overrides/correct';
import { addTokens } from '../reinforcements/step';
import { requireInTeam, requirePlaying } from '../requirements';
import type { Play, Rule } from '../rule';
import { requireNoTask } from '../tasks';
import { cardLimit } from '../xp/gain';

/** A commando's sheet as it is. What is left out stays unknown. */
export interface CarriedSheet extends Pick<Correction, 'xpCards' | 'items' | 'wounds' | 'bonusTokens' | 'uniform'> {
  readonly commando: Commando;
}

/**
 * vs.carry-over: players say what an earlier terrain's log did not follow. Unlike a correction this is no override.
 * A later sheet may be refused after an earlier one's events, which gives nothing away since nothing is drawn.
 */
export function* carryOver(game: Play, sheets: readonly CarriedSheet[]): Rule {
  yield* requirePlaying(game.state);
  // It may come before an XP card is given, since it tells who has room, but not once the cards are drawn.
  if (game.state.tasks[0]?.kind !== 'xp-commando') yield* requireNoTask(game.state);
  if (!sheets.length) yield* refuse(invalid(say('vs.nothing-asked')));
  for (const sheet of sheets) yield* tellSheet(game, sheet);
  if (sheets.some(({ xpCards }) => xpCards)) yield* addTokens(game.state, 'danger', missingDangers(game.state));
}

function* tellSheet({ state }: Play, sheet: CarriedSheet): Rule {
  const { commando, xpCards, items, wounds, uniform, bonusTokens } = sheet;
  const figure = yield* requireInTeam(state, commando);
  const told: Record<SheetPart, unknown> = { cards: xpCards, items, condition: wounds ?? uniform };
  const parts = sheetParts.filter((part) => told[part] != null);
  // +1 AP tokens are followed only where equipment is.
  const touched: SheetPart[] = bonusTokens == null ? parts : [...parts, 'items'];
  if (touched.some((part) => !figure.unknown.includes(part)))
    yield objection('vs.carry-over', say('vs.refusal.already-known', { name: commandoName(commando) }));
  const limit = cardLimit(state);
  if (new Set(xpCards).size > limit)
    yield objection('vs.xp.limit', say('vs.refusal.full', { name: commandoName(commando), limit }));
  // Nothing that is carried in happened on this terrain. But its log has to see what is held and worn there.
  const terrain = loggedTerrain(state, figure);
  for (const change of yield* figureChanges(state, WHOLE_CAMPAIGN, figure, sheet))
    yield change.type === 'ItemGained' || change.type === 'UniformPutOn' ? { ...change, terrain } : change;

  yield { type: 'CarryOverTold', commando, parts };
  // A Lone Wolf's sheet shows what it picked. Its equipment does not tell picks from loot, so those picks are over.
  const { cards, equipment } = state.picks;
  const picked = wolfCards(state).filter(({ id }) => xpCards?.includes(id)).length;
  if (commando !== 'gander' && cards + equipment)
    yield { type: 'WolfPicksGranted', cards: Math.max(0, cards - picked), equipment: items ? 0 : equipment };
}

/** The terrain that a log under way has the commando on, if it knows of one. */
function loggedTerrain(state: Campaign, { terrain }: Figure): number {
  const [first, twin] = state.keyMoments ? numbersInPlay(state) : [];
  return terrain ?? (twin ? undefined : first) ?? WHOLE_CAMPAIGN;
}

/** vs.xp.danger-first: each card that came from a deck put a token into the enemy reserve. */
function missingDangers(state: Campaign): number {
  const gained = heldCards(state).filter((id) => !xpCardOf(state, id)?.loneWolf);
  const added = piles.danger.size - leftInPile(state, 'danger');
  return Math.max(0, gained.length + THREE_DANGERS * state.tokens.endangered.length - added);
}
