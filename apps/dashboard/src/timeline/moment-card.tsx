import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import type { CampaignHead } from '../campaign/campaign-head';
import { VerdictFields, VerdictList } from '../challenges/verdicts';
import { useMembership } from '../frame/membership';
import { partsOf } from '../games/games';
import { graphql } from '../graphql/graphql';
import { useLiveQuery } from '../graphql/use-live-query';
import { Empty, Loaded } from '../look/loaded';
import { Stamp } from '../look/marks';
import { Section } from '../look/screen';
import { Rewind } from './rewind';

const AtMoment = graphql(
  `
    query AtMoment($campaignId: ID!, $number: Int!) {
      campaign(id: $campaignId) {
        id
        moment(number: $number) {
          number
          counts
          summary
          details
          at
          by {
            id
            name
          }
        }
        state(at: $number) {
          headline
        }
        audits(at: $number) {
          ...VerdictFields
        }
      }
    }
  `,
  [VerdictFields],
);

export function MomentCard({ campaign, number }: { campaign: CampaignHead; number: number }): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const { canWrite } = useMembership();
  const answer = useLiveQuery(AtMoment, { campaignId: campaign.id, number });
  const game = partsOf(campaign.game);

  return (
    <Loaded answer={answer}>
      {({ campaign: { moment, state, audits } }) => (
        <>
          <article className="moment card stack" aria-live="polite">
            <div className="spread">
              <p className="kicker">{t('timeline.moment', { number: moment.number })}</p>
              {moment.number === campaign.head.number && <Stamp tone="accent">{t('timeline.now')}</Stamp>}
              {!moment.counts && <Stamp>{t('timeline.undone')}</Stamp>}
            </div>
            <h2>{moment.summary}</h2>
            <ul className="bullets">
              {moment.details.map((detail, index) => detail !== moment.summary && <li key={index}>{detail}</li>)}
            </ul>
            <p className="hint">
              <bdi>{moment.by.name ?? t('members.unnamed')}</bdi>
              {' · '}
              {format.dateTime(new Date(moment.at), { dateStyle: 'medium', timeStyle: 'short' })}
            </p>
            {canWrite && !campaign.archived && moment.number !== campaign.head.number && (
              <Rewind campaign={campaign} to={moment.number} />
            )}
          </article>
          <Section title={t('timeline.state')}>
            <p>{state.headline}</p>
            <game.StandingAt campaignId={campaign.id} at={moment.number} />
          </Section>
          <Section title={t('timeline.verdicts')}>
            {audits.length > 0 ? (
              <VerdictList game={game} audits={audits} brief />
            ) : (
              <Empty>{t('timeline.noVerdicts')}</Empty>
            )}
          </Section>
        </>
      )}
    </Loaded>
  );
}
