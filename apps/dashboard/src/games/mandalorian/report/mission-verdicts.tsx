import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { graphql } from '../../../api/graphql';
import { useMembership } from '../../../api/membership';
import { useLiveQuery } from '../../../api/use-live-query';
import { WhatIf } from '../../../components/campaign/what-if';
import { VerdictFields, VerdictList } from '../../../components/challenges/verdicts';
import { gamePath } from '../../../navigation/paths';
import type { VersionedCampaign } from '../../../outbox/use-outbox';
import { Empty, ErrorNote, Loaded, Section } from '../../../ui';
import { mandalorian } from '../model/paths';
import { usePlay } from '../model/play';
import { isWorthAsking, QuestionFields, Questions } from '../outcome/questions';

const Earned = graphql(
  `
    query MandalorianEarnings($campaignId: ID!, $span: Int!) {
      campaign(id: $campaignId) {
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

interface MissionVerdictsProps {
  campaign: VersionedCampaign;
  mission: number;
  writable: boolean;
}

/** A claim can still be made or withdrawn here, in one tap. */
export function MissionVerdicts({ campaign, mission, writable }: MissionVerdictsProps): ReactNode {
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
              <ErrorNote error={play.error} />
            </>
          );
        }}
      </Loaded>
    </Section>
  );
}
