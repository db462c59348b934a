import type { Schema } from '../../../api/graphql';
import { isRecord, isTextList } from '../../../data/type-guards';
import { type Stored, stored } from '../../../device/stored';
import type { MissionKind } from '../box/box';

export const steps = ['mission', 'team', 'orders'] as const;
export const scopes = ['terrain', 'operation', 'campaign'] as const;

export interface Draft {
  scope: (typeof scopes)[number];
  /** One terrain, one operation, or a campaign's operations in order. */
  missions: string[];
  /** Campaign mode follows from the scope, and is not listed here. */
  modes: Schema<'VSabotageMode'>[];
  commandos: Schema<'CommandoId'>[];
  expansion: Schema<'VSabotageExpansion'> | null;
  veteran: boolean;
  modifiers: Schema<'VSabotageModifier'>[];
  digital: Schema<'VSabotageDrawSource'>[];
  ssTokens: number;
  override: { note: string } | null;
  name: string;
}

export interface StepProps {
  draft: Draft;
  change: (changes: Partial<Draft>) => void;
}

export const kindOf = (scope: Draft['scope']): MissionKind => (scope === 'terrain' ? 'terrain' : 'operation');

export const blankDraft: Draft = {
  scope: 'operation',
  missions: [],
  modes: ['XP'],
  commandos: [],
  expansion: null,
  veteran: false,
  modifiers: [],
  digital: [],
  ssTokens: 0,
  override: null,
  name: '',
};

/** Only the shape: the server judges the values. */
function isDraft(value: unknown): value is Draft {
  return (
    isRecord(value) &&
    scopes.some((scope) => scope === value.scope) &&
    [value.missions, value.modes, value.commandos, value.modifiers, value.digital].every(isTextList)
  );
}

const drafts = new Map<string, Stored<Draft | null>>();

export function savedDraft(squadId: string): Stored<Draft | null> {
  const draft = drafts.get(squadId) ?? stored<Draft | null>(`setup.${squadId}`, isDraft, null);
  drafts.set(squadId, draft);
  return draft;
}

export function setupOf({
  scope,
  missions,
  modes,
  commandos,
  expansion,
  veteran,
  modifiers,
  digital,
  ssTokens,
  override,
}: Draft): Schema<'VSabotageSetupInput'> {
  return {
    ...(scope === 'terrain' ? { terrain: missions[0] } : { operations: missions }),
    modes: scope === 'campaign' ? [...modes, 'CAMPAIGN'] : modes,
    commandos,
    expansion,
    veteran,
    modifiers,
    digital,
    ssTokens,
    override: override && { note: override.note.trim() || null },
  };
}
