import { stored, useStored } from '../../device/stored';
import { isRecord } from '../../shapes';
import type { Edit, Proposal } from './preview';

export interface Draft {
  proposal: Proposal;
  /** It takes the place of an earlier change to the same moment. Insertions add up. */
  add: (edit: Edit) => void;
  remove: (index: number) => void;
  /** Lets an edit's own action pass the rule that refuses it. */
  insist: (index: number) => void;
  overrideRefused: (on: boolean) => void;
  discard: () => void;
}

function isDrafts(value: unknown): value is Partial<Record<string, Proposal>> {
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
const NONE: Proposal = { edits: [], overrideRefused: false };

/** The amendment that this device is putting together. It outlasts a reload, and a look at the timeline. */
export function useAmendmentDraft(campaignId: string): Draft {
  const proposal = useStored(drafts)[campaignId] ?? NONE;
  const keep = (change: Partial<Proposal>): void =>
    drafts.update((all) =>
      Object.fromEntries(
        Object.entries({ ...all, [campaignId]: { ...proposal, ...change } }).filter(([, each]) => each?.edits.length),
      ),
    );
  const clash = (one: Edit, other: Edit): boolean =>
    one.moment === other.moment && one.how !== 'INSERT_AFTER' && other.how !== 'INSERT_AFTER';
  return {
    proposal,
    add: (edit) => keep({ edits: [...proposal.edits.filter((earlier) => !clash(earlier, edit)), edit] }),
    remove: (index) => keep({ edits: proposal.edits.toSpliced(index, 1) }),
    insist: (index) =>
      keep({
        edits: proposal.edits.map((edit, at) =>
          at === index ? { ...edit, action: { override: { action: edit.action } } } : edit,
        ),
      }),
    overrideRefused: (overrideRefused) => keep({ overrideRefused }),
    discard: () => keep(NONE),
  };
}
