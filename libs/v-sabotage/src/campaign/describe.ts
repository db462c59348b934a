import type { Description, Message } from '@debrief/game';
import { challenges } from '../challenges/sheet';
import { commandoName } from '../commandos/commandos';
import { say } from '../locales/say';
import { medalName } from '../medals/track';
import { terrainName, type Campaign } from './campaign';
import type { Event } from './events';
import { labelsOf, title } from './view';

/** A moment is summed up by its first event, which is the one that the players asked for. */
export function describe(events: readonly Event[], state: Campaign): Description {
  const details = events.flatMap((event) => [...linesOf(event, state)]);
  const claimed = events.filter((event) => event.type === 'ChallengeClaimed');
  const onlyClaims = events[0]?.type === 'ChallengeClaimed' && claimed.length > 1;
  const summary = onlyClaims ? say('vs.told.claims', { count: claimed.length }) : details[0];
  return { summary: summary ?? say('vs.told.nothing'), details };
}

function* linesOf(event: Event, state: Campaign): Generator<Message> {
  switch (event.type) {
    case 'CampaignSetUp': {
      const labels = labelsOf(event.setUp);
      yield say('vs.told.set-up', { title: title(state) });
      yield say('vs.told.team', { names: event.setUp.commandos.map(commandoName) });
      if (labels.length) yield say('vs.told.options', { labels });
      return;
    }
    case 'TerrainWon':
    case 'TerrainLost':
      yield say(`vs.told.${event.type}`, { terrain: terrainName(state, event.terrain) });
      if (event.eliminated?.length) yield say('vs.told.eliminated', { names: event.eliminated.map(commandoName) });
      if (event.replacements.length) yield say('vs.told.replacements', { names: event.replacements.map(commandoName) });
      return;
    case 'TerrainBegan':
    case 'TerrainAbandoned':
      yield say(`vs.told.${event.type}`, { terrain: terrainName(state, event.terrain) });
      return;
    case 'OperationWon':
      yield say('vs.told.OperationWon', {
        name: state.setUp.plan.find(({ id }) => id === event.operation)?.name ?? '',
      });
      return;
    case 'CampaignWon':
    case 'CampaignLost':
      if (state.setUp.modes.includes('campaign')) yield say(`vs.told.${event.type}`);
      return;
    case 'MedalCardsAdded':
      yield say('vs.told.MedalCardsAdded', {
        medal: medalName(event.medal),
        count: event.cards.length,
        cards: event.cards.map(({ name }) => name),
      });
      return;
    case 'MedalCardsRemoved':
      yield say('vs.told.MedalCardsRemoved', { medal: medalName(event.medal) });
      return;
    case 'ChallengeClaimed':
    case 'ClaimWithdrawn':
      yield say(`vs.told.${event.type}`, {
        challenge: challenges.find(({ id }) => id === event.challenge)?.title ?? event.challenge,
        terrain: terrainName(state, event.span),
      });
  }
}
