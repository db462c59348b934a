import type { ActionOption, Guide, Message } from '@debrief/game';
import { say } from '../locales/say';
import type { Commando } from '../model/commandos';
import { itemName, type Item } from '../model/items';
import { layoutKey, type TerrainCounts } from '../model/layouts';
import { setUpLabels, type Choices, type DrawSource } from '../model/set-up';
import type { Campaign, Figure, Terrain, TerrainReport, TerrainState, Turn } from '../model/state';
import { tokenName } from '../model/tokens';
import { cardName, colours, type BoxXpCard, type XpCard } from '../model/xp-cards';
import type { Action } from '../rules/decide';
import { leftInPile, tokensInReserve } from '../state/enemy-reserve';
import { actionPointsOf, activeFigure, isCritical, isDisguised, isOwnTurn, roster } from '../state/figures';
import { countedTurn, currentTurn } from '../state/recording';
import {
  isParallel,
  numbersInPlay,
  openEntrances,
  operationOf,
  shortTerrainName,
  terrainCounts,
  terrainName,
} from '../state/terrains';
import { cardsIn, xpCardOf } from '../state/xp-decks';
import { assumptionsOf, type Assumption } from './assumptions';
import { checklistOf } from './checklist';
import { guideOf } from './guide';
import { optionsOf, possibleReplacements } from './options';

export interface TerrainView
  extends
    TerrainReport,
    Pick<TerrainState, 'status' | 'log' | 'check' | 'turnsTapped' | 'alarm' | 'objectivesDone' | 'armedTnt' | 'down'> {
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

export interface CardView extends Pick<BoxXpCard, 'id' | 'colour' | 'note'> {
  readonly name: Message;
}

export interface FigureView extends Pick<Figure, 'commando' | 'terrain' | 'wounds' | 'visible' | 'done' | 'unknown'> {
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
  readonly troopers: readonly FigureView[];
  readonly fallen: readonly Commando[];
  readonly reserves: readonly Commando[];
  readonly medalCards: readonly XpCard[];
  readonly checklist: readonly Message[];
  readonly turn: number | null;
  readonly phase: Turn['phase'] | null;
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
  let options: View['options'] | undefined;
  return {
    game: 'v-sabotage',
    status,
    fallen,
    digital,
    headline: headlineOf(state),
    team: roster(state),
    turn: currentTurn(state),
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
        labels: setUpLabels(setUp),
      };
    },
    get terrains() {
      return state.terrains.map((each) => terrainView(state, each));
    },
    get troopers() {
      return state.team.map((figure) => figureView(state, figure));
    },
    get reserves() {
      return possibleReplacements(state);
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
      return (options ??= optionsOf(state));
    },
  };
}

function headlineOf(state: Campaign): Message {
  const total = state.terrains.length;
  const won = state.terrains.filter(({ status }) => status === 'won').length;
  const terrains = numbersInPlay(state).map((number) => terrainName(state, number));
  const turn = countedTurn(state) ?? 0;
  return say(`vs.headline.${turn ? 'live' : state.status}`, { won, total, terrains, turn });
}

function terrainView(state: Campaign, terrain: Terrain): TerrainView {
  const { number, stage, status, log, commandos, replacements, eliminated, down, alarm, objectivesDone, armedTnt } =
    terrain;
  return {
    number,
    stage,
    status,
    log,
    check: terrain.check,
    turnsTapped: terrain.turnsTapped,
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
    counts: terrainCounts(state, terrain),
    entrances: openEntrances(state, terrain),
    loose: terrain.loose.map(itemName),
    inForce: terrain.inForce.filter((token) => token === 'vigilance' || token === 'new-direction').map(tokenName),
  };
}

function cardView(card: BoxXpCard): CardView {
  return { id: card.id, colour: card.colour, note: card.note, name: cardName(card) };
}

function figureView(state: Campaign, figure: Figure): FigureView {
  const { commando, terrain, wounds, visible, done, items, extra, unknown } = figure;
  const critical = isCritical(state, figure);
  return {
    commando,
    terrain,
    wounds,
    visible,
    done,
    items,
    unknown,
    critical,
    cards: figure.cards.flatMap(({ id, usedOn }) => {
      const card = xpCardOf(state, id);
      return card ? { ...cardView(card), faceDown: usedOn !== null } : [];
    }),
    actionPoints: actionPointsOf(state, figure),
    bonusTokens: figure.bonus,
    uniform: isDisguised(figure),
    active: activeFigure(state) === figure,
    mayAct: !critical && (isOwnTurn(state, figure) || extra > 0),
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
