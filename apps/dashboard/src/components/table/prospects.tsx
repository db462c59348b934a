import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { momentPath } from '../../navigation/paths';
import { Caption, Collapsible, Empty, Loaded, RowLink, Section, Stamp } from '../../ui';
import { Points } from '../challenges/points';
import { Score } from '../challenges/score';
import { type Prospect, type Span, useProspects } from './use-prospects';

const ROWS_SHOWN = 4;

/** Which challenges are still possible in the mission in play, or in each of the terrains in play. */
export function Prospects({ campaignId, spans }: { campaignId: string; spans: Span[] }): ReactNode {
  const t = useTranslations('table');
  return spans.map((span) => (
    <SpanProspects
      key={span.number}
      campaignId={campaignId}
      span={span}
      title={spans.length > 1 ? span.name : t('prospects')}
    />
  ));
}

function SpanProspects({ campaignId, span, title }: { campaignId: string; span: Span; title: string }): ReactNode {
  const t = useTranslations('table');
  const answer = useProspects(span);
  return (
    <Section
      title={title}
      aside={answer.data && <span className="count">{t('alive', { count: answer.data.alive.length })}</span>}
    >
      <Loaded answer={answer}>
        {({ alive, lost }) => (
          <div className="prospects">
            {alive.length > 0 ? <Alive prospects={alive.slice(0, ROWS_SHOWN)} /> : <Empty>{t('noneAlive')}</Empty>}
            {alive.length > ROWS_SHOWN && (
              <Collapsible title={t('alsoAlive', { count: alive.length - ROWS_SHOWN })} lazy>
                <Alive prospects={alive.slice(ROWS_SHOWN)} />
              </Collapsible>
            )}
            {lost.length > 0 && (
              <Collapsible title={t('lost', { count: lost.length })} lazy>
                <ul className="rows">
                  {lost.map(({ challenge, points, reason, lostAt }) => (
                    <RowLink key={challenge.id} to={momentPath(campaignId, lostAt)}>
                      <Points points={points} />
                      <Caption title={challenge.title} detail={reason} />
                    </RowLink>
                  ))}
                </ul>
              </Collapsible>
            )}
          </div>
        )}
      </Loaded>
    </Section>
  );
}

function Alive({ prospects }: { prospects: Prospect[] }): ReactNode {
  const t = useTranslations('table');
  return (
    <ul className="rows">
      {prospects.map(({ challenge, points, standing, score }) => (
        <li key={challenge.id} className="row">
          <Points points={points} />
          <Caption title={challenge.title} detail={challenge.text} />
          {standing === 'PROVEN' ? <Stamp tone="good">{t('met')}</Stamp> : <Score score={score} />}
        </li>
      ))}
    </ul>
  );
}
