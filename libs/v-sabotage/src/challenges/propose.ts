import { isEarned, type Aim, type Proposal, type SuggestionContext } from '@debrief/game';
import { say } from '../locales/say';
import { owns, type Box, type BoxOperation } from '../model/box';
import { commandoName, humans, originOf, shippedCommandos, type Commando } from '../model/commandos';
import { isExpansion } from '../model/expansions';
import { longEnoughForDangers, modifiers, setUpLabels, type Choices, type Mode, type SetUp } from '../model/set-up';
import { poolSize } from '../rules/commandos/roster';
import type { VSabotage } from '../rules/game-types';
import { planSetUp, selectionOf } from '../rules/set-up/plan';
import { setUpNotices } from '../view/set-up-preview';
import { challenges } from './challenges';

/** What a challenge asks of a set-up, besides its box, commando or modifier, which its name tells. */
interface SetUpNeeds {
  /** Whether an operation can come first. */
  readonly leads?: (operation: BoxOperation) => boolean;
  readonly modes?: readonly Mode[];
  readonly veteran?: true;
  readonly terrains?: number;
}

const setUpNeeds: Readonly<Partial<Record<string, SetUpNeeds>>> = {
  'three-dangers': { leads: ({ id, name, terrains }) => longEnoughForDangers({ id, name: name.value, terrains }) },
  veteran: { veteran: true },
  'five-terrains': { terrains: 5 },
  'ten-terrains': { terrains: 10, modes: ['campaign'] },
  'one-eyed-ghost': { leads: ({ id }) => id === 'one-eyed-ghost', modes: ['lone-wolf'] },
  // A terrain has an objective at least, and so a card to give.
  'one-with-three-xp': { terrains: 3 },
  'four-with-three-xp': { leads: (operation) => operation.commandos.value >= 4, terrains: 12 },
};

/** For each aim and expansion. A box can hold hundreds of operations, and each try plays a whole game. */
const MOST_TRIES = 2;

const PREFIX = 'vs.challenge.';

function challengeIdOf(commando: Commando): string {
  return PREFIX + (commando === 'gander' ? 'gander-survives' : `unhurt-${commando}`);
}

/** With the expansion of last time first. */
export function* propose({ challenge }: Aim, context: SuggestionContext<VSabotage>): Generator<Proposal<VSabotage>> {
  const { box, recent } = context;
  const name = challenge.slice(PREFIX.length);
  const needs = setUpNeeds[name] ?? {};
  const recentSetUps = recent.map(({ setUp }) => setUp);
  const [last] = recentSetUps;
  const wolf = needs.modes?.includes('lone-wolf') ?? false;

  for (const expansion of new Set([last?.expansion ?? 'none', 'none' as const, ...box.expansions])) {
    const playable = playableOperations(box, expansion, recentSetUps);
    const leads = playable.filter((operation) => needs.leads?.(operation) ?? true);
    const chains = leads
      .map((first) => chainOperations(first, playable, needs))
      .filter((each) => lengthOf(each) >= (needs.terrains ?? 0));
    for (const chained of chains.slice(0, MOST_TRIES)) {
      const operations = chained.map(({ id }) => id);
      const team = teamOf(challenge, wolf ? 1 : (chained[0]?.commandos.value ?? 1), expansion, context);
      const choices: Choices = {
        terrain: null,
        operations,
        modes: ['xp', ...(operations.length > 1 ? ['campaign' as const] : []), ...(wolf ? ['lone-wolf' as const] : [])],
        commandos: team,
        expansion,
        veteran: needs.veteran ?? false,
        modifiers: modifiers.filter((modifier) => modifier === name),
        digital: last?.digital ?? [],
        ssTokens: last?.ssTokens ?? 0,
      };
      yield* proposalOf(choices, box);
    }
  }
}

/** Those for the team of last time come first, and among them those not played lately. */
function playableOperations(box: Box, expansion: Choices['expansion'], recent: readonly SetUp[]): BoxOperation[] {
  const usual = recent[0] && humans(recent[0].commandos).length;
  const played = recent.flatMap(({ operations }) => operations);
  const rank = ({ id, commandos: { value } }: BoxOperation): number =>
    2 * Number(usual !== undefined && value !== usual) + Number(played.includes(id));
  return box.operations
    .filter((operation) => owns(box, operation.box) && (!isExpansion(operation.box) || operation.box === expansion))
    .sort((a, b) => rank(a) - rank(b));
}

/** vs.campaign.headcount: only operations for as many commandos, even where that number is assumed. */
function chainOperations(
  first: BoxOperation,
  playable: readonly BoxOperation[],
  { terrains = 0, modes = [] }: SetUpNeeds,
): BoxOperation[] {
  const chained = [first];
  for (const next of playable.filter((each) => each !== first && each.commandos.value === first.commandos.value)) {
    if (lengthOf(chained) >= terrains && (chained.length > 1 || !modes.includes('campaign'))) break;
    chained.push(next);
  }
  return chained;
}

function lengthOf(operations: readonly BoxOperation[]): number {
  return operations.reduce((sum, { terrains }) => sum + terrains.value, 0);
}

/** Those whose own challenge is still open go first, then those of last time. */
function teamOf(
  aim: string,
  size: number,
  expansion: Choices['expansion'],
  { progress, recent }: SuggestionContext<VSabotage>,
): Commando[] {
  const isOpen = (commando: Commando): boolean =>
    challenges.some(({ id }) => id === challengeIdOf(commando) && !isEarned(progress, id, null));
  const last = recent[0]?.setUp.commandos ?? [];
  const able = humans([...new Set([...shippedCommandos.filter(isOpen), ...last, ...shippedCommandos])]).filter(
    (commando) => (originOf(commando).needs ?? expansion) === expansion,
  );
  // Teams are cut from one line, so that commandos who are both still wanted share a game.
  const place = able.findIndex((commando) => challengeIdOf(commando) === aim);
  const from = place < 0 ? 0 : Math.min(place - (place % size), Math.max(0, able.length - size));
  const dog = size < poolSize(expansion) ? aim === challengeIdOf('gander') || (size > 1 && isOpen('gander')) : false;
  return [...able.slice(from, from + size), ...(dog ? ['gander' as const] : [])];
}

function* proposalOf(choices: Choices, box: Box): Generator<Proposal<VSabotage>> {
  const selection = selectionOf(choices, box);
  if ('refusal' in selection) return;
  const setUp = planSetUp(selection, box);
  const handicaps = setUp.modifiers.length + Number(setUp.veteran) + Number(setUp.modes.includes('lone-wolf'));
  yield {
    action: { setUp: choices },
    continues: null,
    wins: setUp.route.map(({ number }) => ({ debriefTerrain: { terrain: number, result: 'won' } })),
    effort: setUp.route.length * (1 + handicaps),
    title: say('vs.name.as-is', { name: setUp.plan.map(({ name }) => name) }),
    team: setUp.commandos.map(commandoName),
    labels: setUpLabels(setUp),
    notices: [
      ...setUpNotices(selection, box),
      ...(setUp.meantFor.source === 'assumed' && !setUp.modes.includes('lone-wolf')
        ? [say('vs.notice.assumed-headcount', { count: setUp.meantFor.value })]
        : []),
    ],
  };
}
