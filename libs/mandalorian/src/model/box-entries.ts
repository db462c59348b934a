import type { FromFile, Optional, OwnEntered, OwnEntry } from '@debrief/game';
import type { CountId, EnvelopeAnswer, Expansion, OwnKind, SkillCard, Threat } from './box';
import type { Character } from './characters';
import type { MissionId } from './missions';

export type CardEntry = Optional<SkillCard>;

/** A value left out stays as it is. */
export interface BoxEntries {
  character: { id: Character } & Optional<{
    health: number;
    noviceHealth: number;
    cards: readonly CardEntry[];
    ability: string;
  }>;
  childCards: readonly CardEntry[];
  mission: { id: MissionId } & Optional<{
    cast: readonly Character[];
    required: Character;
    extraSlots: number;
    child: boolean;
  }>;
  /** With an id it replaces that token. */
  threat: Pick<Threat, 'name' | 'classes' | 'health'> & Optional<Pick<Threat, 'id' | 'abilities' | 'tier' | 'role'>>;
  counts: readonly { readonly id: CountId; readonly value: number }[];
  own: OwnEntry<OwnKind>;
  expansions: readonly Expansion[];
  envelope: EnvelopeAnswer;
}

export const listKinds = ['threats', 'skill-cards', 'child-cards', 'planning-cards'] as const;

/** `character` is whose skill cards they are. */
export interface PastedList extends Optional<{ character: Character }> {
  readonly of: (typeof listKinds)[number];
  readonly text: string;
}

/** `file` is the text of a box file. */
export type BoxEntry = Partial<BoxEntries & { list: PastedList; file: string }>;

export type BoxEvent = FromFile &
  Readonly<
    | OwnEntered<OwnKind>
    | { type: 'ExpansionsOwned'; expansions: readonly Expansion[] }
    | { type: 'EnvelopeAnswered'; answer: EnvelopeAnswer }
    | ({ type: 'CharacterEntered' } & BoxEntries['character'])
    | { type: 'ChildCardsEntered'; cards: BoxEntries['childCards'] }
    | ({ type: 'MissionEntered' } & BoxEntries['mission'])
    | { type: 'ThreatEntered'; threat: Threat }
    | { type: 'CountsEntered'; counts: BoxEntries['counts'] }
  >;
