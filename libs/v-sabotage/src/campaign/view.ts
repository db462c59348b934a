import type { Message } from '@debrief/game';
import type { XpCard } from '../box/box';
import { commandos, type Commando } from '../commandos/commandos';
import { rosterConflicts } from '../commandos/roster';
import { say } from '../locales/say';
import type { Choices, SetUp } from '../set-up/set-up';
import {
  isParallel,
  operationOf,
  terrainName,
  terrainsInPlay,
  terrainsOf,
  type Campaign,
  type Report,
  type TerrainPlay,
} from './campaign';
import { checklistOf } from './checklist';

export interface TerrainView extends Report {
  readonly number: number;
  readonly name: Message;
  readonly operation: string | null;
  readonly stage: number;
  readonly parallel: boolean;
  readonly status: TerrainPlay['status'];
}

export interface View {
  readonly game: 'v-sabotage';
  readonly status: Campaign['status'];
  readonly headline: Message;
  readonly setup: Choices & { readonly labels: readonly Message[] };
  readonly terrains: readonly TerrainView[];
  readonly team: readonly Commando[];
  readonly fallen: readonly Commando[];
  readonly reserves: readonly Commando[];
  readonly medalCards: readonly XpCard[];
  readonly checklist: readonly Message[];
}

export function view(state: Campaign): View {
  const { setUp, status, team, fallen } = state;
  const { terrain, operations, modes, expansion, veteran, modifiers } = setUp;
  return {
    game: 'v-sabotage',
    status,
    headline: headlineOf(state),
    setup: {
      terrain,
      operations,
      modes,
      commandos: setUp.commandos,
      expansion,
      veteran,
      modifiers,
      labels: labelsOf(setUp),
    },
    terrains: terrainsOf(state).map((each) => ({
      number: each.number,
      name: terrainName(state, each.number),
      operation: operationOf(setUp, each)?.name ?? null,
      stage: each.stage,
      parallel: isParallel(setUp, each),
      status: each.status,
      commandos: each.commandos,
      replacements: each.replacements,
      eliminated: each.eliminated,
    })),
    team,
    fallen,
    reserves: commandos.filter((one) => rosterConflicts([...team, ...fallen, one], setUp).next().done),
    medalCards: state.medalCards.flatMap(({ cards }) => cards),
    checklist: checklistOf(state),
  };
}

export function title(state: Campaign): Message {
  const { plan } = state.setUp;
  return plan.length ? say('vs.name.as-is', { name: plan.map(({ name }) => name) }) : terrainName(state, 1);
}

export function labelsOf({ modes, expansion, veteran, modifiers }: SetUp): Message[] {
  return [
    ...modes.map((mode) => say(`vs.mode.${mode}`)),
    ...(expansion === 'none' ? [] : [say(`vs.box.${expansion}`)]),
    ...(veteran ? [say('vs.level.veteran')] : []),
    ...modifiers.map((modifier) => say(`vs.challenge.${modifier}`)),
  ];
}

function headlineOf(state: Campaign): Message {
  const total = state.terrains.length;
  const won = state.terrains.filter(({ status }) => status === 'won').length;
  const terrains = terrainsInPlay(state).map(({ number }) => terrainName(state, number));
  return say(`vs.headline.${state.status}`, { won, total, terrains });
}
