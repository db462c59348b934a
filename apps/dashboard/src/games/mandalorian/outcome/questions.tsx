import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql, type ResultOf } from '../../../api/graphql';
import { Choice, Choices } from '../../../ui';

export const QuestionFields = graphql(`
  fragment QuestionFields on Prospect {
    standing
    earned
    claimed
    challenge {
      id
      title
      text
    }
  }
`);

type Question = ResultOf<typeof QuestionFields>;

/** What the log cannot answer, and could still earn something. */
export const isWorthAsking = ({ standing, earned }: Question): boolean => standing === 'POSSIBLE' && !earned;

interface QuestionsProps {
  questions: Question[];
  claims: readonly string[];
  onToggle: (challenge: string) => void;
}

export function Questions({ questions, claims, onToggle }: QuestionsProps): ReactNode {
  const t = useTranslations('mandalorian.outcome');
  if (questions.length === 0) return null;
  return (
    <Choices legend={t('questions')}>
      {questions.map(({ challenge: { id, title, text } }) => (
        <Choice key={id} label={title} detail={text} checked={claims.includes(id)} onChange={() => onToggle(id)} />
      ))}
    </Choices>
  );
}
