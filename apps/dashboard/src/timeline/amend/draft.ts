import { isRecord, stored, useStored } from '../../device/stored';
import type { Schema } from '../../graphql/graphql';
import type { ActionValue } from '../../table/menus';

export interface Edit {
  how: Schema<'EditKind'>;
  moment: number;
  action?: ActionValue;
}

export interface Draft {
  edits: Edit[];
  /** It takes the place of an earlier change to the same moment. Insertions add up. */
  add: (edit: Edit) => void;
  remove: (index: number) => void;
  discard: () => void;
}

function isDrafts(value: unknown): value is Partial<Record<string, Edit[]>> {
  const isEdit = (edit: unknown): boolean =>
    isRecord(edit) && typeof edit.how === 'string' && typeof edit.moment === 'number';
  return isRecord(value) && Object.values(value).every((edits) => Array.isArray(edits) && edits.every(isEdit));
}

const drafts = stored('amendments', isDrafts, {});
const NONE: Edit[] = [];

/** The amendment that this device is putting together. It outlasts a reload, and a look at the timeline. */
export function useDraft(campaignId: string): Draft {
  const edits = useStored(drafts)[campaignId] ?? NONE;
  const keep = (kept: Edit[]): void =>
    drafts.update((all) =>
      Object.fromEntries(Object.entries({ ...all, [campaignId]: kept }).filter(([, each]) => each?.length)),
    );
  const clash = (one: Edit, other: Edit): boolean =>
    one.moment === other.moment && one.how !== 'INSERT_AFTER' && other.how !== 'INSERT_AFTER';
  return {
    edits,
    add: (edit) => keep([...edits.filter((earlier) => !clash(earlier, edit)), edit]),
    remove: (index) => keep(edits.toSpliced(index, 1)),
    discard: () => keep([]),
  };
}
