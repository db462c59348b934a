import { useState } from 'react';
import { graphql, type ResultOf } from '../../../api/graphql';
import { ChallengeFields } from '../../../components/challenges/points';
import { isRecord } from '../../../data/type-guards';
import { useDraft } from '../../../device/use-draft';

export const ProspectFields = graphql(
  `
    fragment ProspectFields on Prospect {
      standing
      reason
      claimed
      earned
      suggested
      challenge {
        ...ChallengeFields
      }
    }
  `,
  [ChallengeFields],
);

export type Prospect = ResultOf<typeof ProspectFields>;

export interface Claims {
  ids: string[];
  /** What the challenge ticked last asks for, since its short title may mislead. */
  reminder: string | undefined;
  /** Lone survivor is ticked, and nothing says yet who fell. */
  needSurvivor: boolean;
  toggle: (id: string) => void;
}

const LONE_SURVIVOR = 'vs.challenge.lone-survivor';

export const isOpen = ({ earned, claimed }: Prospect): boolean => !earned && !claimed;

const areAnswers = (value: unknown): value is Record<string, boolean> =>
  isRecord(value) && Object.values(value).every((answer) => typeof answer === 'boolean');

/** What players ticked, over what the server suggests. Only questions on screen can be claimed. */
export function useClaims(draft: string, prospects: readonly Prospect[]): Claims {
  const [answers, setAnswers] = useDraft(`${draft}/claims`, areAnswers, {});
  const [last, setLast] = useState<string>();
  const ids = prospects
    .filter((prospect) => isOpen(prospect) && prospect.standing !== 'PROVEN')
    .filter(({ challenge, suggested, standing }) => answers[challenge.id] ?? (suggested && standing === 'POSSIBLE'))
    .map(({ challenge }) => challenge.id);
  return {
    ids,
    reminder: prospects.find(({ challenge }) => challenge.id === last && ids.includes(last))?.challenge.text,
    needSurvivor:
      ids.includes(LONE_SURVIVOR) &&
      prospects.some(({ challenge, standing }) => challenge.id === LONE_SURVIVOR && standing === 'POSSIBLE'),
    toggle: (id) => {
      setAnswers({ ...answers, [id]: !ids.includes(id) });
      setLast(id);
    },
  };
}
