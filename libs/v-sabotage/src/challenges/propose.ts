import { isEarned, type Aim, type SuggestionContext, type Proposal } from '@debrief/game';
import { isExpansion, owns, type Box, type Operation } from '../box/box';
import { labelsOf } from '../campaign/names';
import { commandoName, commandos, humans, sheetOf, type Commando } from '../commandos/commandos';
import { poolSize } from '../commandos/roster';
import { say } from '../locales/say';
import { plan, select } from '../set-up/plan';
import { notices } from '../set-up/preview';
import { longEnoughForDangers, modifiers, type Choices, type Mode, type SetUp } from '../set-up/set-up';
import type { VSabotage } from '../types';
import { challenges } from './sheet';

/** What a challenge asks of a set-up, besides its box, commando or modifier, which its name tells. */
interface Wish {
  /** Whether an operation can come first. */
  readonly leads?: (operation: Operation) => boolean;
  readonly modes?: readonly Mode[];
  readonly veteran?: true;
  readonly terrains?: number;
}

const wishes: Readonly<Partial<Record<string, Wish>>> = {
  'three-dangers': { leads: ({ id, name, terrains }) => longEnoughForDangers({ id, name: name.value, terrains }) },
  veteran: { veteran: true },
  'five-terrains': { terrains: 5 },
  'ten-terrains': { terrains: 10, modes: ['campaign'] },
  'one-eyed-ghost': { leads: ({ id }) => id === 'one-eyed-ghost', modes: ['lone-wolf'] },
  // A terrain has an objective at least, and so a card to give.
  'one-with-three-xp': { terrains: 3 },
  'four-with-three-xp': { leads: (operation) => operation.commandos.value >= 4, terrains: 12 },
};

/** For each aim and expansion. A shelf can hold hundreds of operations, and each try plays a whole game. */
const TRIED = 2;

const PREFIX = 'vs.challenge.';

function challengeOf(commando: Commando): string {
  return PREFIX + (commando === 'gander' ? 'gander-survives' : `unhurt-${commando}`);
}

/** With the expansion of last time first. */
export function* propose({ challenge }: Aim, context: SuggestionContext<VSabotage>): Generator<Proposal<VSabotage>> {
  const { box, recent } = context;
  const name = challenge.slice(PREFIX.length);
  const wish = wishes[name] ?? {};
  const last = recent[0]?.setUp;
  const wolf = wish.modes?.includes('lone-wolf') ?? false;

  for (const expansion of new Set([last?.expansion ?? 'none', 'none' as const, ...box.expansions])) {
    const shelf = shelfOf(
      box,
      expansion,
      recent.map(({ setUp }) => setUp),
    );
    const leads = shelf.filter((operation) => wish.leads?.(operation) ?? true);
    const chains = leads
      .map((first) => chain(first, shelf, wish))
      .filter((each) => lengthOf(each) >= (wish.terrains ?? 0));
    for (const chained of chains.slice(0, TRIED)) {
      const operations = chained.map(({ id }) => id);
      const team = teamOf(challenge, wolf ? 1 : (chained[0]?.commandos.value ?? 1), expansion, context);
      const choices: Choices = {
        terrain: null,
        operations,
        modes: ['xp', ...(operations.length > 1 ? ['campaign' as const] : []), ...(wolf ? ['lone-wolf' as const] : [])],
        commandos: team,
        expansion,
        veteran: wish.veteran ?? false,
        modifiers: modifiers.filter((modifier) => modifier === name),
        digital: last?.digital ?? [],
        ssTokens: last?.ssTokens ?? 0,
      };
      yield* proposalOf(choices, box);
    }
  }
}

/** Those for the team of last time come first, and among them those not played lately. */
function shelfOf(box: Box, expansion: Choices['expansion'], recent: readonly SetUp[]): Operation[] {
  const usual = recent[0] && humans(recent[0].commandos).length;
  const played = recent.flatMap(({ operations }) => operations);
  const rank = ({ id, commandos: { value } }: Operation): number =>
    2 * Number(usual !== undefined && value !== usual) + Number(played.includes(id));
  return box.operations
    .filter((operation) => owns(box, operation.box) && (!isExpansion(operation.box) || operation.box === expansion))
    .sort((a, b) => rank(a) - rank(b));
}

/** vs.campaign.headcount: only operations for as many commandos, even where that number is assumed. */
function chain(first: Operation, shelf: readonly Operation[], { terrains = 0, modes = [] }: Wish): Operation[] {
  const chained = [first];
  for (const next of shelf.filter((each) => each !== first && each.commandos.value === first.commandos.value)) {
    if (lengthOf(chained) >= terrains && (chained.length > 1 || !modes.includes('campaign'))) break;
    chained.push(next);
  }
  return chained;
}

function lengthOf(operations: readonly Operation[]): number {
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
    challenges.some(({ id }) => id === challengeOf(commando) && !isEarned(progress, id, null));
  const last = recent[0]?.setUp.commandos ?? [];
  const able = humans([...new Set([...commandos.filter(isOpen), ...last, ...commandos])]).filter(
    (commando) => (sheetOf(commando).needs ?? expansion) === expansion,
  );
  // Teams are cut from one line, so that commandos who are both still wanted share a game.
  const place = able.findIndex((commando) => challengeOf(commando) === aim);
  const from = place < 0 ? 0 : Math.min(place - (place % size), Math.max(0, able.length - size));
  const dog = size < poolSize(expansion) ? aim === challengeOf('gander') || (size > 1 && isOpen('gander')) : false;
  return [...able.slice(from, from + size), ...(dog ? ['gander' as const] : [])];
}

function* proposalOf(choices: Choices, box: Box): Generator<Proposal<VSabotage>> {
  const selection = select(choices, box);
  if ('refusal' in selection) return;
  const setUp = plan(selection, box);
  const handicaps = setUp.modifiers.length + Number(setUp.veteran) + Number(setUp.modes.includes('lone-wolf'));
  yield {
    action: { setUp: choices },
    continues: null,
    wins: setUp.route.map(({ number }) => ({ debriefTerrain: { terrain: number, result: 'won' } })),
    effort: setUp.route.length * (1 + handicaps),
    title: say('vs.name.as-is', { name: setUp.plan.map(({ name }) => name) }),
    team: setUp.commandos.map(commandoName),
    labels: labelsOf(setUp),
    notices: [
      ...notices(selection, box),
      ...(setUp.meantFor.source === 'assumed' && !setUp.modes.includes('lone-wolf')
        ? [say('vs.notice.assumed-headcount', { count: setUp.meantFor.value })]
        : []),
    ],
  };
}
