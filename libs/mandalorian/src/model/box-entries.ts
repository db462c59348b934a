import type { Optional } from '@debrief/game';
import type { CountId, SkillCard, Threat } from './box';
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
}

export type BoxEntry = Partial<BoxEntries>;

export type BoxEvent = Readonly<
  | ({ type: 'CharacterEntered' } & BoxEntries['character'])
  | { type: 'ChildCardsEntered'; cards: BoxEntries['childCards'] }
  | ({ type: 'MissionEntered' } & BoxEntries['mission'])
  | { type: 'ThreatEntered'; threat: Threat }
  | { type: 'CountsEntered'; counts: BoxEntries['counts'] }
>;
