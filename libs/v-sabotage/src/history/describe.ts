import { plainParams, type Description, type Message, type Param } from '@debrief/game';
import { challenges } from '../challenges/challenges';
import { say } from '../locales/say';
import { commandoName } from '../model/commandos';
import { componentParts } from '../model/components';
import type { Event } from '../model/events';
import { itemName, type EliminationCause } from '../model/items';
import { eventCardName, medalName } from '../model/names';
import { setUpLabels } from '../model/set-up';
import type { Campaign } from '../model/state';
import { tokenName } from '../model/tokens';
import { cardName } from '../model/xp-cards';
import { isDigital } from '../state/draws';
import { campaignTitle, terrainName } from '../state/terrains';
import { xpCardOf } from '../state/xp-decks';

/** A moment is summed up by a terrain's end, a log's start or a new turn if it has one, else by its first line. */
export function describe(events: readonly Event[], state: Campaign): Description {
  const noAlarm = events.some((event) => event.type === 'SlipStruck' && event.slip === 'alarm');
  // An item that is used without being logged before is gained in the same moment, though nobody took it just then.
  const used = events.find((event) => event.type === 'ItemUsed' || event.type === 'Shot');
  const isImplied = (event: Event): boolean =>
    event.type === 'AlarmTurnedOff' ? noAlarm : event.type === 'ItemGained' && event.item === used?.item;
  const lines = events.flatMap((event) => (isImplied(event) ? [] : linesOf(event, state)));
  const headline =
    events.find(({ type }) => type === 'TerrainWon' || type === 'TerrainLost') ??
    events.find(({ type }) => type === 'LiveLogBegan' || type === 'KeyMomentsBegan' || type === 'TurnBegan') ??
    (events[0]?.type === 'TokensAdded' ? events.find(({ type }) => type === 'XpCardsDrawn') : undefined);
  const claimed = events.filter(({ type }) => type === 'ChallengeClaimed');
  const claims =
    events[0]?.type === 'ChallengeClaimed' && claimed.length > 1
      ? say('vs.told.claims', { count: claimed.length })
      : null;
  const draws = events.filter(({ type }) => type === 'TokenDrawn').length;
  const carried = events.some(({ type }) => type === 'CarryOverTold') ? say('vs.told.CarryOverTold') : null;
  // What is carried in did not just happen, so its events are not told one by one.
  const details = carried ? [carried] : lines;
  const several = draws > 1 ? say('vs.told.reinforcements-drawn') : claims;
  const nothing = say(events[0]?.type === 'BoxAdopted' ? 'vs.told.box-unchanged' : 'vs.told.nothing');
  const summary = (headline && linesOf(headline, state)[0]) ?? several ?? details[0] ?? nothing;
  const overridden = events.some(({ type }) => type === 'Overridden');
  return { summary: overridden ? say('vs.told.with-override', { summary }) : summary, details };
}

function linesOf(event: Event, state: Campaign): Message[] {
  switch (event.type) {
    // Book-keeping, which the events around it put into words.
    case 'Drew':
    case 'PointsSpent':
    case 'WolfPicksGranted':
    case 'OperationEndangered':
    case 'JamCheckDue':
    case 'XpEarned':
    case 'CasualtiesReported':
    case 'CarryOverTold':
      return [];
    case 'CampaignSetUp': {
      const labels = setUpLabels(event.setUp);
      return [
        say('vs.told.set-up', { title: campaignTitle(state) }),
        ...(event.setUp.commandos.length
          ? [say('vs.told.team', { names: event.setUp.commandos.map(commandoName) })]
          : []),
        ...(labels.length ? [say('vs.told.options', { labels })] : []),
      ];
    }
    case 'BoxAdopted': {
      const parts = componentParts.filter((part) => part in event.components).map((part) => say(`vs.part.${part}`));
      return parts.length ? [say('vs.told.BoxAdopted', { parts })] : [];
    }
    case 'TwinBegan':
      return [say('vs.told.TerrainBegan', paramsOf(event, state))];
    case 'LogChecked':
      return [
        say('vs.told.LogChecked', paramsOf(event, state)),
        ...(event.skipped.includes('turns') ? [say('vs.told.turns-skipped')] : []),
      ];
    case 'SlipStruck':
      return [say(`vs.told.slip.${event.slip}`, paramsOf(event, state))];
    case 'CampaignWon':
    case 'CampaignLost':
      return state.setUp.modes.includes('campaign') ? [say(`vs.told.${event.type}`)] : [];
    case 'ItemLost':
      return event.used ? [] : [say('vs.told.ItemLost', paramsOf(event, state))];
    case 'XpDrawEnded':
      return event.declined ? [say('vs.told.XpDrawEnded')] : [];
    case 'Overridden':
      return [
        say(event.note === null ? 'vs.told.Overridden' : 'vs.told.overridden-with-note', { note: event.note ?? '' }),
      ];
    case 'ValueSet':
      return [say(`vs.told.set.${event.counter}`, paramsOf(event, state))];
    case 'DiceRolled':
      return (['blue', 'red'] as const).flatMap((colour) =>
        event[colour].length ? say('vs.told.DiceRolled', { colour, faces: event[colour].join(', ') }) : [],
      );
    case 'TokenDrawn':
      // At the table, enemies placed before it need not be logged, so its entrance is not known.
      if (!isDigital(state, 'enemy-reserve')) return [say('vs.told.token-came', paramsOf(event, state))];
      return [say(event.token ? 'vs.told.TokenDrawn' : 'vs.told.reserve-empty', paramsOf(event, state))];
    default:
      return [say(`vs.told.${event.type}`, paramsOf(event, state))];
  }
}

/** Lists what may be said of an event. Ids become names. */
function paramsOf(event: Event, state: Campaign): Record<string, Param> {
  const params = plainParams(event);
  const card = (id: string): Message | string => {
    const known = xpCardOf(state, id);
    return known ? cardName(known) : '';
  };
  if ('commando' in event && event.commando) params.name = commandoName(event.commando);
  if ('terrain' in event) params.terrain = terrainName(state, event.terrain);
  if ('span' in event) params.terrain = terrainName(state, event.span);
  if ('item' in event) params.item = itemName(event.item);
  if ('token' in event && event.token) params.token = tokenName(event.token);
  if ('tile' in event) params.tile = say(`vs.tile.${event.tile}`);
  if ('phase' in event) params.phase = say(`vs.phase.${event.phase}`);
  if ('dice' in event) Object.assign(params, { faces: event.dice.join(', '), rolled: event.dice.length });
  if ('card' in event) params.card = typeof event.card === 'string' ? card(event.card) : eventCardName(event.card);
  if ('drawn' in event) Object.assign(params, { cards: event.drawn.map(card), count: event.drawn.length });
  if ('medal' in event) params.medal = medalName(event.medal);
  if ('cards' in event && 'medal' in event)
    Object.assign(params, { cards: event.cards.map(({ name }) => name), count: event.cards.length });
  if ('digital' in event)
    Object.assign(params, { sources: event.digital.map((it) => say(`vs.source.${it}`)), count: event.digital.length });
  if ('operation' in event) params.name = state.setUp.plan.find(({ id }) => id === event.operation)?.name ?? '';
  if ('challenge' in event)
    params.challenge = challenges.find(({ id }) => id === event.challenge)?.title ?? event.challenge;
  if (event.type === 'EnemiesEliminated') params.cause = eliminationCauseName(event.cause);
  return params;
}

export function eliminationCauseName(cause: EliminationCause): Message {
  const other = cause === 'gas-barrel' || cause === 'goliath' || cause === 'close-combat' || cause === 'other';
  return other ? say(`vs.cause.${cause}`) : itemName(cause);
}
