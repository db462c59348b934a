import { invalid, objection, overridingIf, refuse, violation, WHOLE_CAMPAIGN, type Refused } from '@debrief/game';
import { say } from '../../locales/say';
import { owns, type Box } from '../../model/box';
import { humans } from '../../model/commandos';
import { isExpansion } from '../../model/expansions';
import type { Draft } from '../../model/set-up';
import { beginStage } from '../campaign/advance';
import { rosterConflicts } from '../commandos/roster';
import { grantAllowance } from '../lone-wolf/picks';
import type { Play, Rule } from '../rule';
import { importPlay } from './import-play';
import { planSetUp, selectionOf, type Selection } from './plan';

const SS_TOKENS = 40;

export function* setUp(game: Play, draft: Draft): Rule {
  const { state, box } = game;
  if (state.terrains.length) yield* refuse(invalid(say('vs.refusal.already-set-up')));
  if (draft.imported) return yield* importPlay(game, draft.imported);
  const selection = selectionOf(draft, box);
  if ('refusal' in selection) return yield* refuse(selection);
  const rules = yield* checkSetUp(selection, box, draft);

  const overridden = rules.length > 0;
  yield { type: 'CampaignSetUp', setUp: { ...planSetUp(selection, box), overridden }, components: box.components };
  if (overridden) yield { type: 'Overridden', terrain: WHOLE_CAMPAIGN, rules, note: draft.override?.note ?? null };
  yield* grantAllowance(game);
  yield* beginStage(game, 1);
}

/** Gives the rules that the draft's override passed. */
export function checkSetUp(selection: Selection, box: Box, { override }: Draft): Rule<string[]> {
  return overridingIf(!!override, [...setUpConflicts(selection, box), ...missingChoices(selection)]);
}

/** Choices that cannot stand together, whatever else is chosen. */
export function* setUpConflicts(selection: Selection, box: Box): Generator<Refused> {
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
  yield* rosterConflicts([], choices.commandos, choices);
  if (choices.ssTokens > SS_TOKENS) yield violation('vs.ss-tokens', say('vs.refusal.ss-tokens', { most: SS_TOKENS }));
}

/** What is still to be chosen. */
function* missingChoices({ choices, cards, operations }: Selection): Generator<Refused> {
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
    yield objection('vs.campaign.headcount', say('vs.refusal.headcount', params));
  }
}

function* boxConflicts({ choices: { expansion }, cards }: Selection, box: Box): Generator<Refused> {
  const brought = [...new Set(cards.map((card) => card.box).filter(isExpansion))];
  for (const needed of new Set([...brought, expansion].filter(isExpansion))) {
    if (!owns(box, needed))
      yield violation('vs.campaign.boxes', say('vs.refusal.not-owned', { box: say(`vs.box.${needed}`) }));
  }
  if (brought.length > 1) yield objection('vs.campaign.boxes', say('vs.refusal.two-expansions'));

  const bringer = cards.find((card) => isExpansion(card.box) && card.box !== expansion);
  if (bringer && brought.length === 1) {
    const params = { name: bringer.name.value, box: say(`vs.box.${bringer.box}`) };
    yield violation('vs.campaign.expansion-setup', say('vs.refusal.brings-expansion', params));
  }
}
