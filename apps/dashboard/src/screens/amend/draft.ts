import type { Amendment, Edit } from '../../components/amend/amendment';
import { isRecord } from '../../data/type-guards';
import { stored, useStored } from '../../device/stored';

export interface AmendmentDraft {
  amendment: Amendment;
  /** It takes the place of an earlier change to the same moment. Insertions add up. */
  add: (edit: Edit) => void;
  remove: (index: number) => void;
  /** Lets an edit's own action pass the rule that refuses it. */
  insist: (index: number) => void;
  overrideRefused: (on: boolean) => void;
  discard: () => void;
}

function isDrafts(value: unknown): value is Partial<Record<string, Amendment>> {
  const isEdit = (edit: unknown): boolean =>
    isRecord(edit) && typeof edit.how === 'string' && typeof edit.moment === 'number';
  const isProposal = (each: unknown): boolean =>
    isRecord(each) &&
    typeof each.overrideRefused === 'boolean' &&
    Array.isArray(each.edits) &&
    each.edits.every(isEdit);
  return isRecord(value) && Object.values(value).every(isProposal);
}

const drafts = stored('amendments', isDrafts, {});
const NONE: Amendment = { edits: [], overrideRefused: false };

/** The amendment that this device is putting together. It outlasts a reload, and a look at the timeline. */
export function useAmendmentDraft(campaignId: string): AmendmentDraft {
  const amendment = useStored(drafts)[campaignId] ?? NONE;
  const keep = (change: Partial<Amendment>): void =>
    drafts.update((all) =>
      Object.fromEntries(
        Object.entries({ ...all, [campaignId]: { ...amendment, ...change } }).filter(([, each]) => each?.edits.length),
      ),
    );
  const clash = (one: Edit, other: Edit): boolean =>
    one.moment === other.moment && one.how !== 'INSERT_AFTER' && other.how !== 'INSERT_AFTER';
  return {
    amendment,
    add: (edit) => keep({ edits: [...amendment.edits.filter((earlier) => !clash(earlier, edit)), edit] }),
    remove: (index) => keep({ edits: amendment.edits.toSpliced(index, 1) }),
    insist: (index) =>
      keep({
        edits: amendment.edits.map((edit, at) =>
          at === index ? { ...edit, action: { override: { action: edit.action } } } : edit,
        ),
      }),
    overrideRefused: (overrideRefused) => keep({ overrideRefused }),
    discard: () => keep(NONE),
  };
}
