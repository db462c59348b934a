import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { ChallengeFields, Points } from '../challenges/challenge';
import { Score } from '../challenges/score';
import { graphql, type ResultOf } from '../graphql/graphql';
import { useLiveQuery } from '../graphql/use-live-query';
import { Caption } from '../look/button';
import { Empty, Loaded } from '../look/loaded';
import { Stamp } from '../look/marks';
import { RowLink } from '../look/row-link';
import { Fold, Section } from '../look/screen';
import { momentPath } from '../paths';

const InPlay = graphql(
  `
    query ProspectsInPlay($campaignId: ID!, $span: Int!) {
      campaign(id: $campaignId) {
        id
        prospects(span: $span) {
          standing
          earned
          reason
          lostAt
          lostInPlay
          conditions {
            finding
          }
          score {
            count
            goal
          }
          challenge {
            ...ChallengeFields
          }
        }
      }
    }
  `,
  [ChallengeFields],
);

type Prospect = ResultOf<typeof InPlay>['campaign']['prospects'][number];

const IN_SIGHT = 4;
/** Most challenges without a count ask that something never happen, so they hold until they are lost. */
const UNCOUNTED = 0.5;

function closeness({ standing, score }: Prospect): number {
  if (standing === 'PROVEN') return 1;
  return score ? score.count / score.goal : UNCOUNTED;
}

const unsettled = ({ conditions }: Prospect): number => conditions.filter(({ finding }) => finding !== 'HOLDS').length;

function byPromise(one: Prospect, other: Prospect): number {
  return (
    closeness(other) - closeness(one) ||
    unsettled(one) - unsettled(other) ||
    other.challenge.points - one.challenge.points
  );
}

export function Prospects({ campaignId, span, title }: { campaignId: string; span: number; title: string }): ReactNode {
  const t = useTranslations('table');
  const answer = useLiveQuery(InPlay, { campaignId, span });
  return (
    <Section title={title}>
      <Loaded answer={answer}>
        {({ campaign }) => {
          const open = campaign.prospects.filter(({ earned }) => !earned);
          const alive = open.filter(({ standing }) => standing !== 'RULED_OUT').sort(byPromise);
          const lost = open
            .flatMap(({ lostAt, ...rest }) => (lostAt === null || !rest.lostInPlay ? [] : { lostAt, ...rest }))
            .sort((one, other) => other.lostAt - one.lostAt);
          return (
            <div>
              {alive.length > 0 ? <Alive prospects={alive.slice(0, IN_SIGHT)} /> : <Empty>{t('noneAlive')}</Empty>}
              {alive.length > IN_SIGHT && (
                <Fold title={t('alsoAlive', { count: alive.length - IN_SIGHT })}>
                  <Alive prospects={alive.slice(IN_SIGHT)} />
                </Fold>
              )}
              {lost.length > 0 && (
                <Fold title={t('lost', { count: lost.length })}>
                  <ul className="rows">
                    {lost.map(({ challenge, reason, lostAt }) => (
                      <RowLink key={challenge.id} to={momentPath(campaignId, lostAt)}>
                        <Points points={challenge.points} />
                        <Caption title={challenge.title} detail={reason} />
                      </RowLink>
                    ))}
                  </ul>
                </Fold>
              )}
            </div>
          );
        }}
      </Loaded>
    </Section>
  );
}

function Alive({ prospects }: { prospects: Prospect[] }): ReactNode {
  const t = useTranslations('table');
  return (
    <ul className="rows">
      {prospects.map(({ challenge, standing, score }) => (
        <li key={challenge.id} className="row">
          <Points points={challenge.points} />
          <Caption title={challenge.title} detail={challenge.text} />
          {standing === 'PROVEN' ? <Stamp tone="good">{t('met')}</Stamp> : <Score score={score} />}
        </li>
      ))}
    </ul>
  );
}
