import { assumed, isOneOf, ownIds, published, type FromFile, type OwnComponent, type Sourced } from '@debrief/game';
import { baseCharacters, type Character } from './characters';
import { baseMissions, missionKind, missionKinds, type MissionId } from './missions';

/** The slots that every mission has. */
export const actionSlots = ['move', 'attack', 'intel', 'plan'] as const;
export const classes = ['melee', 'blaster', 'sharpshooter'] as const;
/** Players say when one of these hits a character. */
export const triggers = ['sentry', 'grapple'] as const;
export const expertAbilities = ['tough', 'steadfast', 'hunter', 'barrage'] as const;
export const baseAbilities = [...triggers, 'sabotage', ...expertAbilities] as const;
export const clanAbilities = ['fast', 'parting-blow', 'vigilant', 'duel'] as const;
export const abilities = [...baseAbilities, ...clanAbilities, ...ownIds('ability')];
export const tiers = ['basic', 'expert', 'unmarked'] as const;
/** The enemies that a rule or a challenge names. */
export const roles = ['gideon', 'at-st', 'mudhorn'] as const;
export const basePlanningCards = ['defend', 'retaliate', 'strategize', 'bad-luck', 'other'] as const;
export const planningCards = [...basePlanningCards, 'mobilize' as const, ...ownIds('planning')];
export const otherCounts = ['mystery-events', 'traitors', 'spare-motivations'] as const;
export const countIds = [...planningCards, ...otherCounts];
export const expansions = ['clan-of-two'] as const;
/** What a squad can add of its own. The first three are missions. */
export const ownKinds = [...missionKinds, 'character', 'board', 'planning', 'ability'] as const;
export const envelopeAnswers = ['sealed', 'opened'] as const;

export type ActionSlot = (typeof actionSlots)[number];
export type EnemyClass = (typeof classes)[number];
export type Ability = (typeof abilities)[number];
export type TriggeredAbility = (typeof triggers)[number];
export type PlanningCard = (typeof planningCards)[number];
export type CountId = (typeof countIds)[number];
export type Expansion = (typeof expansions)[number];
export type OwnKind = (typeof ownKinds)[number];
export type EnvelopeAnswer = (typeof envelopeAnswers)[number];
type BaseCount = (typeof basePlanningCards | typeof otherCounts)[number];

/** ma.deck: what a character starts with. */
export const SKILL_CARDS = 12;
export const STRONGEST = 4;
export const PLANNING_CARDS = 20;
export const EVENT_CARDS = 12;
export const MOST_SKILL_CARDS = 40;
export const MOST_THREATS = 200;

export interface SkillCard {
  /** 0 for a tactical card. Earlier releases stored a number for those too, which counts for nothing. */
  readonly strength: number;
  readonly tactical: boolean;
  /** The slot of its bonus icon, or the one that a tactical card's ability names. */
  readonly slot?: ActionSlot;
  readonly name: string | null;
}

export interface CharacterSheet {
  readonly id: Character;
  readonly health: Sourced<number>;
  readonly noviceHealth: Sourced<number>;
  readonly cards: Sourced<readonly SkillCard[]>;
  /** The squad's own words on its one-use ability. */
  readonly ability: string | null;
  /** Whose box file those words were loaded from, if they were. */
  readonly abilityFrom?: string;
}

export interface MissionSheet {
  readonly id: MissionId;
  readonly cast: Sourced<readonly Character[]>;
  /** Only an advanced mission has one. */
  readonly required: Sourced<Character> | null;
  /** Action slots beyond the usual four. */
  readonly extraSlots: Sourced<number>;
  readonly child: Sourced<boolean>;
}

export interface Threat extends FromFile {
  readonly id: string;
  readonly name: string;
  readonly classes: readonly EnemyClass[];
  readonly health: number;
  readonly abilities: readonly Ability[];
  readonly tier: (typeof tiers)[number];
  readonly role: (typeof roles)[number] | null;
}

/** The sheet of a character or mission from outside the base box is listed only once something is entered on it. */
export interface Box {
  readonly characters: readonly CharacterSheet[];
  readonly childCards: Sourced<readonly SkillCard[]>;
  readonly missions: readonly MissionSheet[];
  /** Entered by the squad as it first reveals them. */
  readonly threats: readonly Threat[];
  readonly counts: Readonly<Record<BaseCount, Sourced<number>> & Partial<Record<CountId, Sourced<number>>>>;
  readonly expansions?: readonly Expansion[];
  readonly own?: readonly OwnComponent<OwnKind>[];
  /** What the squad said of the sealed envelope, once it has been asked. */
  readonly envelope?: EnvelopeAnswer;
}

function evenDeck(count: number): Sourced<SkillCard[]> {
  return assumed(
    Array.from({ length: count }, (_, index) => ({ strength: (index % 4) + 1, tactical: false, name: null })),
  );
}

function shippedCharacterSheet(id: Character): CharacterSheet {
  return { id, health: assumed(5), noviceHealth: assumed(6), cards: evenDeck(SKILL_CARDS), ability: null };
}

function shippedMissionSheet(id: MissionId): MissionSheet {
  return {
    id,
    cast: id === 'story-1' ? published(['mandalorian', 'ig-11']) : assumed(baseCharacters),
    required: missionKind(id) === 'advanced' ? assumed('mandalorian') : null,
    extraSlots: assumed(0),
    child:
      missionKind(id) === 'mercenary' || !isOneOf(baseMissions, id) ? assumed(false) : published(!id.endsWith('1')),
  };
}

export const shippedBox: Box = {
  characters: baseCharacters.map(shippedCharacterSheet),
  childCards: evenDeck(4),
  missions: baseMissions.map(shippedMissionSheet),
  threats: [],
  counts: {
    defend: assumed(6),
    retaliate: assumed(4),
    strategize: assumed(4),
    'bad-luck': assumed(2),
    other: assumed(4),
    'mystery-events': assumed(3),
    // One Loyal card for each player, and one Traitor: so one card is left over.
    traitors: assumed(1),
    'spare-motivations': assumed(1),
  },
};

export function characterSheet(box: Box, id: Character): CharacterSheet {
  return box.characters.find((each) => each.id === id) ?? shippedCharacterSheet(id);
}

export function missionSheet(box: Box, id: MissionId): MissionSheet {
  return box.missions.find((each) => each.id === id) ?? shippedMissionSheet(id);
}
