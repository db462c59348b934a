import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql, type ResultOf } from '../../api/graphql';
import { AuthorAndTime } from '../../components/moments/byline';
import { VerdictBeforeAndAfter } from '../../components/moments/differences';
import { Caption, Section } from '../../ui';
import { Evidence } from './evidence';

export const ChangeFields = graphql(`
  fragment ChangeFields on VerdictChange {
    before
    after
    cause
    reason
    spanName
    at
    by {
      name
    }
    campaign {
      id
      paper
    }
    moment {
      number
      summary
    }
    evidence {
      number
      summary
    }
  }
`);

export function VerdictHistory({ changes }: { changes: ResultOf<typeof ChangeFields>[] }): ReactNode {
  const t = useTranslations('audit');
  if (changes.length === 0) return null;
  return (
    <Section title={t('history')}>
      <ol className="stack">
        {changes.map(({ before, after, cause, reason, spanName, by, at, campaign, moment, evidence }, index) => {
          const against =
            after === null || after === 'REFUTED' ? evidence.filter(({ number }) => number !== moment.number) : [];
          return (
            <li key={index} className="audit card stack">
              <VerdictBeforeAndAfter before={before} after={after} />
              <Caption
                title={reason}
                detail={
                  <>
                    <bdi>{spanName}</bdi> · {campaign.paper ? t('onPaper') : t(`cause.${cause}`)} ·{' '}
                    <AuthorAndTime by={by} at={at} />
                  </>
                }
              />
              <Evidence campaignId={campaign.id} moments={[...against, moment]} />
            </li>
          );
        })}
      </ol>
    </Section>
  );
}
