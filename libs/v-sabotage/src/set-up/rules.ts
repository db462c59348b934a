import { accept, invalid, violation, type Decision, type Refused } from '@debrief/game';
import { isExpansion, owns, type Box } from '../box/box';
import type { Campaign } from '../campaign/campaign';
import type { Event } from '../campaign/events';
import { beginStage } from '../campaign/advance';
import { humans } from '../commandos/commandos';
import { rosterConflicts } from '../commandos/roster';
import { say } from '../locales/say';
import { plan, select, type Selection } from './plan';
import type { Draft } from './set-up';

export function setUp(state: Campaign, draft: Draft, box: Box): Decision<Event> {
  if (state.terrains.length) return invalid(say('vs.refusal.already-set-up'));
  const selection = select(draft, box);
  if ('refusal' in selection) return selection;
  const [refused] = [...conflicts(selection, box), ...gaps(selection)];
  if (refused) return refused;
  const planned = plan(selection, box);
  return accept<Event>({ type: 'CampaignSetUp', setUp: planned }, ...beginStage(planned, 1));
}

/** Choices that cannot stand together, whatever else is chosen. */
export function* conflicts(selection: Selection, box: Box): Generator<Refused> {
  const { choices, terrain, operations } = selection;
  if (terrain && operations.length) yield invalid(say('vs.refusal.terrain-or-operation'));
  if (choices.modes.includes('lone-wolf') && !choices.modes.includes('xp')) {
    yield violation('vs.modes', say('vs.refusal.wolf-needs-xp'));
  }
  if (operations.length > 1 && !choices.modes.includes('campaign')) {
    yield violation('vs.modes', say('vs.refusal.needs-campaign-mode'));
  }
  yield* operationConflicts(selection);
  yield* boxConflicts(selection, box);
  yield* rosterConflicts(choices.commandos, choices);
}

/** What is still to be chosen. */
export function* gaps({ choices, cards, operations }: Selection): Generator<Refused> {
  if (choices.modes.includes('campaign') && operations.length < 2) {
    yield violation('vs.campaign.length', say('vs.refusal.campaign-length'));
  }
  if (!cards.length) yield invalid(say('vs.refusal.nothing-to-play'));
  if (humans(choices.commandos).length) return;
  if (choices.modes.includes('lone-wolf')) yield violation('vs.wolf.commando', say('vs.refusal.wolf-alone'));
  else if (choices.commandos.length) yield violation('vs.gander', say('vs.refusal.gander-alone'));
  else yield invalid(say('vs.refusal.no-commando'));
}

function* operationConflicts({ operations }: Selection): Generator<Refused> {
  const twice = operations.find((operation, index) => operations.indexOf(operation) < index);
  if (twice) yield violation('vs.campaign.length', say('vs.refusal.operation-twice', { name: twice.name.value }));

  // An assumed headcount refuses nothing.
  const [first, ...others] = operations.filter(({ commandos }) => commandos.source !== 'assumed');
  if (!first) return;
  for (const { name, commandos } of others) {
    if (commandos.value === first.commandos.value) continue;
    const params = {
      name: name.value,
      count: commandos.value,
      other: first.name.value,
      otherCount: first.commandos.value,
    };
    yield violation('vs.campaign.headcount', say('vs.refusal.headcount', params));
  }
}

function* boxConflicts({ choices: { expansion }, cards }: Selection, box: Box): Generator<Refused> {
  const brought = [...new Set(cards.map((card) => card.box).filter(isExpansion))];
  for (const needed of new Set([...brought, expansion].filter(isExpansion))) {
    if (!owns(box, needed))
      yield violation('vs.campaign.boxes', say('vs.refusal.not-owned', { box: say(`vs.box.${needed}`) }));
  }
  if (brought.length > 1) yield violation('vs.campaign.boxes', say('vs.refusal.two-expansions'));

  const bringer = cards.find((card) => isExpansion(card.box) && card.box !== expansion);
  if (bringer && brought.length === 1) {
    const params = { name: bringer.name.value, box: say(`vs.box.${bringer.box}`) };
    yield violation('vs.campaign.expansion-setup', say('vs.refusal.brings-expansion', params));
  }
}
