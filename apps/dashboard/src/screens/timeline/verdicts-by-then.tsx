import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useLiveQuery } from '../../api/use-live-query';
import type { CampaignHead } from '../../components/campaign/campaign-head';
import { VerdictFields, VerdictList } from '../../components/challenges/verdicts';
import { partsOf } from '../../games/registry/parts';
import { Collapsible, Empty, Loaded, Section } from '../../ui';
import { type CampaignAtMoment, VERDICTS_SHOWN } from './campaign-at-moment';

const AllVerdictsAt = graphql(
  `
    query AllVerdictsAt($campaignId: ID!, $number: Int!) {
      campaign(id: $campaignId) {
        audits(at: $number) {
          ...VerdictFields
        }
      }
    }
  `,
  [VerdictFields],
);

interface VerdictsProps {
  campaign: CampaignHead;
  shown: CampaignAtMoment;
}

/** The newest few. A long campaign has hundreds, so the others are only fetched while they are open. */
export function VerdictsByThen({ campaign, shown }: VerdictsProps): ReactNode {
  const t = useTranslations('timeline');
  const { audits } = shown;
  return (
    <Section title={t('verdicts')}>
      {audits.length > 0 ? (
        <VerdictList game={partsOf(campaign.game)} audits={audits.slice(0, VERDICTS_SHOWN)} brief />
      ) : (
        <Empty>{t('noVerdicts')}</Empty>
      )}
      {audits.length > VERDICTS_SHOWN && (
        <Collapsible lazy title={t('otherVerdicts')}>
          <OtherVerdicts campaign={campaign} shown={shown} />
        </Collapsible>
      )}
    </Section>
  );
}

function OtherVerdicts({ campaign: { id, game }, shown }: VerdictsProps): ReactNode {
  return (
    <Loaded answer={useLiveQuery(AllVerdictsAt, { campaignId: id, number: shown.moment.number })}>
      {({ campaign: { audits } }) => {
        const newestFirst = audits.toSorted((a, b) => b.span - a.span);
        return <VerdictList game={partsOf(game)} audits={newestFirst.slice(VERDICTS_SHOWN)} brief />;
      }}
    </Loaded>
  );
}
