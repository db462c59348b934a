import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { WhatIf } from '../../../campaign/what-if';
import { VerdictFields, VerdictList } from '../../../challenges/verdicts';
import { useMembership } from '../../../frame/membership';
import { graphql } from '../../../graphql/graphql';
import { useLiveQuery } from '../../../graphql/use-live-query';
import { Empty, Loaded, Problem } from '../../../look/loaded';
import { Section } from '../../../look/screen';
import type { Shown } from '../../../outbox/use-outbox';
import { gamePath } from '../../../paths';
import { usePlay } from '../campaign/play';
import { mandalorian } from '../mandalorian';
import { isWorthAsking, QuestionFields, Questions } from './questions';

const Earned = graphql(
  `
    query MandalorianEarnings($campaignId: ID!, $span: Int!) {
      campaign(id: $campaignId) {
        id
        forkedFrom {
          number
        }
        audits(span: $span) {
          ...VerdictFields
        }
        prospects(span: $span) {
          ...QuestionFields
        }
      }
    }
  `,
  [VerdictFields, QuestionFields],
);

interface EarningsProps {
  campaign: Shown;
  mission: number;
  writable: boolean;
}

/** A claim can still be made or withdrawn here, in one tap. */
export function Earnings({ campaign, mission, writable }: EarningsProps): ReactNode {
  const t = useTranslations('mandalorian.outcome');
  const { squadId } = useMembership();
  const play = usePlay(campaign);
  return (
    <Section
      title={t('earned')}
      aside={<Link to={gamePath(squadId, mandalorian.slug, 'challenges')}>{t('sheet')}</Link>}
    >
      <Loaded answer={useLiveQuery(Earned, { campaignId: campaign.id, span: mission })}>
        {({ campaign: { audits, prospects, forkedFrom } }) => {
          const questions = prospects.filter(
            (prospect) => (prospect.claimed && prospect.standing !== 'PROVEN') || isWorthAsking(prospect),
          );
          const claims = questions.flatMap(({ claimed, challenge }) => (claimed ? challenge.id : []));
          const toggle = (challenge: string): void =>
            play.send(
              claims.includes(challenge)
                ? { withdrawClaim: { mission, challenge } }
                : { claim: { mission, challenges: [challenge] } },
            );
          return (
            <>
              <WhatIf campaign={{ forkedFrom }} />
              {audits.length > 0 ? <VerdictList game={mandalorian} audits={audits} /> : <Empty>{t('nothing')}</Empty>}
              {writable && <Questions questions={questions} claims={claims} onToggle={toggle} />}
              <Problem error={play.error} />
            </>
          );
        }}
      </Loaded>
    </Section>
  );
}
