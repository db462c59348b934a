import { useState } from 'react';
import { ChallengeFields } from '../../../challenges/challenge';
import { graphql, type ResultOf } from '../../../graphql/graphql';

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
  toggle: (id: string) => void;
}

export const isOpen = ({ earned, claimed }: Prospect): boolean => !earned && !claimed;

/** What players ticked, over what the server suggests. Only questions on screen can be claimed. */
export function useClaims(prospects: readonly Prospect[]): Claims {
  const [answers, setAnswers] = useState<Record<string, boolean>>({});
  const [last, setLast] = useState<string>();
  const ids = prospects
    .filter((prospect) => isOpen(prospect) && prospect.standing !== 'PROVEN')
    .filter(({ challenge, suggested, standing }) => answers[challenge.id] ?? (suggested && standing === 'POSSIBLE'))
    .map(({ challenge }) => challenge.id);
  return {
    ids,
    reminder: prospects.find(({ challenge }) => challenge.id === last && ids.includes(last))?.challenge.text,
    toggle: (id) => {
      setAnswers({ ...answers, [id]: !ids.includes(id) });
      setLast(id);
    },
  };
}
