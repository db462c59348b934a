import { useState } from 'react';
import { keyOf, type PlayAnswers, type ShownPlay } from './preview';

export interface Answers {
  answered: <Play extends ShownPlay>(play: Play) => Play;
  answer: (plays: readonly ShownPlay[], change: Partial<PlayAnswers>) => void;
}

/** What players have said about plays, and not yet saved. */
export function useAnswers(): Answers {
  const [answers, setAnswers] = useState<Partial<Record<string, Partial<PlayAnswers>>>>({});
  return {
    answered: (play) => ({ ...play, ...answers[keyOf(play)] }),
    answer(plays, change) {
      const changed = plays.map((play) => [keyOf(play), { ...answers[keyOf(play)], ...change }] as const);
      setAnswers({ ...answers, ...Object.fromEntries(changed) });
    },
  };
}
