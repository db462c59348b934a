import type { ActionOption, Guide, Message } from '@debrief/game';
import type { XpCard } from '../box/box';
import { cardName, layoutKey, type CardSheet } from '../box/components';
import type { TerrainCounts } from '../box/layouts';
import type { Campaign, Live, Report, TerrainPlay, Trooper } from '../campaign/campaign';
import { checklistOf } from '../campaign/checklist';
import type { Action } from '../campaign/decide';
import { labelsOf } from '../campaign/names';
import {
  countsOf,
  isParallel,
  numbersInPlay,
  openEntrances,
  operationOf,
  shortTerrainName,
  terrainName,
  type Terrain,
} from '../campaign/terrains';
import type { Commando } from '../commandos/commandos';
import { isCritical, isDisguised, ownPointsCount, pointsLeft, roster } from '../commandos/team';
import type { DrawSource } from '../draws/sources';
import { itemName, type Item } from '../equipment/items';
import { say } from '../locales/say';
import { leftInPile, tokensInReserve } from '../reinforcements/reserve';
import { tokenName } from '../reinforcements/tokens';
import type { Choices } from '../set-up/set-up';
import { activeTrooper, isOwnTurn } from '../turn/action-points';
import { cardOf, cardsIn, colours } from '../xp/decks';
import { assumptionsOf, type Assumption } from './assumptions';
import { guideOf } from './guide';
import { optionsOf, reservesOf } from './options';

export interface TerrainView
  extends Report, Pick<TerrainPlay, 'status' | 'log' | 'alarm' | 'objectivesDone' | 'armedTnt' | 'down'> {
  readonly number: number;
  readonly name: Message;
  readonly shortName: Message;
  readonly operation: string | null;
  readonly stage: number;
  readonly parallel: boolean;
  readonly layoutKey: string;
  readonly counts: TerrainCounts;
  readonly entrances: number;
  readonly loose: readonly Message[];
  readonly inForce: readonly Message[];
}

export interface CardView extends Pick<CardSheet, 'id' | 'colour' | 'note'> {
  readonly name: Message;
}

export interface TrooperView extends Pick<Trooper, 'commando' | 'terrain' | 'wounds' | 'visible' | 'done'> {
  readonly items: readonly Item[];
  readonly cards: readonly (CardView & { readonly faceDown: boolean })[];
  readonly actionPoints: number;
  readonly bonusTokens: number;
  readonly critical: boolean;
  readonly uniform: boolean;
  readonly active: boolean;
  readonly mayAct: boolean;
}

/** How many tokens there are, never which ones are face down. */
export interface TokensView {
  readonly dangerInReserve: number;
  readonly luckInReserve: number;
  readonly dangerFaceDown: number;
  readonly luckFaceDown: number;
  readonly dangerPile: number;
  readonly setAside: readonly Message[];
  readonly fleeTokens: number;
}

export interface View {
  readonly game: 'v-sabotage';
  readonly status: Campaign['status'];
  readonly headline: Message;
  readonly setup: Choices & { readonly labels: readonly Message[] };
  readonly terrains: readonly TerrainView[];
  readonly team: readonly Commando[];
  readonly troopers: readonly TrooperView[];
  readonly fallen: readonly Commando[];
  readonly reserves: readonly Commando[];
  readonly medalCards: readonly XpCard[];
  readonly checklist: readonly Message[];
  readonly turn: number | null;
  readonly phase: Live['phase'] | null;
  readonly guide: Guide | null;
  readonly digital: readonly DrawSource[];
  readonly tokens: TokensView;
  /** The cards of both decks, in the box's order. */
  readonly xpDecks: readonly CardView[];
  readonly assumptions: readonly Assumption[];
  readonly options: readonly ActionOption<Action>[];
}

/** All players see the same. Getters spare a reader the parts that it does not ask for. */
export function view(state: Campaign): View {
  const { setUp, status, fallen, live, digital } = state;
  const { terrain, operations, modes, commandos, expansion, veteran, modifiers, ssTokens } = setUp;
  return {
    game: 'v-sabotage',
    status,
    fallen,
    digital,
    headline: headlineOf(state),
    team: roster(state),
    turn: live?.turn ?? null,
    phase: live?.phase ?? null,
    get setup() {
      return {
        terrain,
        operations,
        modes,
        commandos,
        expansion,
        veteran,
        modifiers,
        ssTokens,
        digital: setUp.digital,
        labels: labelsOf(setUp),
      };
    },
    get terrains() {
      return state.terrains.map((each) => terrainView(state, each));
    },
    get troopers() {
      return state.team.map((trooper) => trooperView(state, trooper));
    },
    get reserves() {
      return reservesOf(state);
    },
    get medalCards() {
      return state.medalCards.flatMap(({ cards, withdrawn }) =>
        withdrawn ? [] : cards.map(({ name, colour }) => ({ name, colour })),
      );
    },
    get checklist() {
      return checklistOf(state);
    },
    get guide() {
      return guideOf(state);
    },
    get tokens() {
      return tokensView(state);
    },
    get xpDecks() {
      return modes.includes('xp') ? colours.flatMap((colour) => cardsIn(state, colour)).map(cardView) : [];
    },
    get assumptions() {
      return [...assumptionsOf(state)];
    },
    get options() {
      return optionsOf(state);
    },
  };
}

function headlineOf(state: Campaign): Message {
  const total = state.terrains.length;
  const won = state.terrains.filter(({ status }) => status === 'won').length;
  const terrains = numbersInPlay(state).map((number) => terrainName(state, number));
  return say(`vs.headline.${state.live ? 'live' : state.status}`, {
    won,
    total,
    terrains,
    turn: state.live?.turn ?? 0,
  });
}

function terrainView(state: Campaign, terrain: Terrain): TerrainView {
  const { number, stage, status, log, commandos, replacements, eliminated, down, alarm, objectivesDone, armedTnt } =
    terrain;
  return {
    number,
    stage,
    status,
    log,
    commandos,
    replacements,
    eliminated,
    down,
    alarm,
    objectivesDone,
    armedTnt,
    name: terrainName(state, number),
    shortName: shortTerrainName(state, number),
    operation: operationOf(state.setUp, terrain)?.name ?? null,
    parallel: isParallel(state.setUp, terrain),
    layoutKey: layoutKey(terrain),
    counts: countsOf(state, terrain),
    entrances: openEntrances(state, terrain),
    loose: terrain.loose.map(itemName),
    inForce: terrain.inForce.filter((token) => token === 'vigilance' || token === 'new-direction').map(tokenName),
  };
}

function cardView(card: CardSheet): CardView {
  return { id: card.id, colour: card.colour, note: card.note, name: cardName(card) };
}

function trooperView(state: Campaign, trooper: Trooper): TrooperView {
  const { commando, terrain, wounds, visible, done, items, extra } = trooper;
  const critical = isCritical(state, trooper);
  return {
    commando,
    terrain,
    wounds,
    visible,
    done,
    items,
    critical,
    cards: trooper.cards.flatMap(({ id, usedOn }) => {
      const card = cardOf(state, id);
      return card ? { ...cardView(card), faceDown: usedOn !== null } : [];
    }),
    actionPoints: (ownPointsCount(state) ? pointsLeft(trooper) : 0) + extra,
    bonusTokens: trooper.bonus,
    uniform: isDisguised(trooper),
    active: activeTrooper(state) === trooper,
    mayAct: !critical && (isOwnTurn(state, trooper) || extra > 0),
  };
}

function tokensView(state: Campaign): TokensView {
  return {
    dangerInReserve: tokensInReserve(state, 'danger'),
    luckInReserve: tokensInReserve(state, 'luck'),
    dangerFaceDown: state.tokens.unseen.danger,
    luckFaceDown: state.tokens.unseen.luck,
    dangerPile: leftInPile(state, 'danger'),
    setAside: state.tokens.aside.map(tokenName),
    fleeTokens: state.equipment.fleeTokens,
  };
}
