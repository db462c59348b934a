import './audit.css';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { Score } from '../challenges/score';
import { VerdictStamp } from '../challenges/verdicts';
import { graphql, type ResultOf } from '../graphql/graphql';
import { Caption } from '../look/button';
import { Icon } from '../look/icon';
import { Note } from '../look/marks';
import { RowLink } from '../look/row-link';
import { campaignPath, momentPath } from '../paths';

export const AuditFields = graphql(`
  fragment AuditFields on Audit {
    verdict
    span
    spanName
    scored
    reason
    caveats
    campaign {
      id
      name
    }
    conditions {
      text
      finding
      reason
      score {
        count
        goal
      }
    }
    evidence {
      number
      summary
    }
  }
`);

const icons = { HOLDS: 'check', FAILS: 'cross', UNKNOWN: 'question' } as const;

export function AuditCard({ audit }: { audit: ResultOf<typeof AuditFields> }): ReactNode {
  const t = useTranslations();
  const { campaign } = audit;
  return (
    <article className="audit card stack">
      <div className="spread">
        <Link to={campaignPath(campaign.id)}>
          <Caption title={audit.spanName} detail={<bdi>{campaign.name}</bdi>} />
        </Link>
        <VerdictStamp verdict={audit.verdict} />
      </div>
      <p>
        {audit.reason} {audit.scored && t('audit.scored')}
      </p>
      <h3 className="kicker">{t('audit.conditions')}</h3>
      <ul className="stack">
        {audit.conditions.map(({ text, finding, reason, score }) => (
          <li key={text} className="condition" data-finding={finding}>
            <Icon name={icons[finding]} />
            <Caption title={text} detail={reason ?? t(`audit.finding.${finding}`)} />
            <Score score={score} />
          </li>
        ))}
      </ul>
      {audit.caveats.map((caveat) => (
        <Note key={caveat}>{caveat}</Note>
      ))}
      <h3 className="kicker">{t('audit.evidence')}</h3>
      <ul className="rows">
        {audit.evidence.map(({ number, summary }) => (
          <RowLink key={number} to={momentPath(campaign.id, number)}>
            <Caption title={t('timeline.moment', { number })} detail={summary} />
          </RowLink>
        ))}
      </ul>
    </article>
  );
}
