import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql, type ResultOf, type Schema } from '../../api/graphql';
import { groupBy } from '../../data/group-by';
import { Caption, Icon, Stamp } from '../../ui';
import { VerdictStamp } from '../challenges/verdicts';
import './timeline.css';

export const DifferenceFields = graphql(`
  fragment DifferenceFields on Difference {
    subject
    aspect
    before
    after
  }
`);

export const VerdictDifferenceFields = graphql(`
  fragment VerdictDifferenceFields on VerdictDifference {
    challenge {
      title
    }
    spanName
    before
    after
    reason
  }
`);

export function BeforeAndAfter({ before, after }: { before: ReactNode; after: ReactNode }): ReactNode {
  const t = useTranslations('timeline');
  return (
    <span className="before-and-after">
      <bdi>{before}</bdi>
      <span role="img" aria-label={t('becomes')}>
        <Icon name="arrow" />
      </span>
      <bdi>{after}</bdi>
    </span>
  );
}

export function Differences({ differences }: { differences: ResultOf<typeof DifferenceFields>[] }): ReactNode {
  return (
    <ul className="differences">
      {[...groupBy(differences, ({ subject }) => subject)].map(([subject, own]) => (
        <li key={subject}>
          <strong dir="auto">{subject}</strong>
          <ul>
            {own.map(({ aspect, before, after }, index) => (
              <li key={index}>
                {aspect && <span className="aspect">{aspect}</span>} <BeforeAndAfter before={before} after={after} />
              </li>
            ))}
          </ul>
        </li>
      ))}
    </ul>
  );
}

export function VerdictBeforeAndAfter({
  before,
  after,
}: Record<'before' | 'after', Schema<'Verdict'> | null>): ReactNode {
  const t = useTranslations('timeline');
  const stamp = (verdict: Schema<'Verdict'> | null): ReactNode =>
    verdict ? <VerdictStamp verdict={verdict} /> : <Stamp>{t('notEarned')}</Stamp>;
  return <BeforeAndAfter before={stamp(before)} after={stamp(after)} />;
}

export function VerdictDifferences({ verdicts }: { verdicts: ResultOf<typeof VerdictDifferenceFields>[] }): ReactNode {
  return (
    <ul className="rows">
      {verdicts.map(({ challenge, spanName, before, after, reason }, index) => (
        <li key={index} className="row wrapping">
          <Caption
            title={challenge.title}
            detail={
              <>
                <bdi>{spanName}</bdi> · {reason}
              </>
            }
          />
          <VerdictBeforeAndAfter before={before} after={after} />
        </li>
      ))}
    </ul>
  );
}
