import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { graphql, type ResultOf } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { Condition } from '../../components/challenges/condition';
import { VerdictStamp } from '../../components/challenges/verdicts';
import { AuthorAndTime } from '../../components/moments/byline';
import { partsOf } from '../../games/registry/parts';
import { campaignPath } from '../../navigation/paths';
import type { VersionedCampaign } from '../../outbox/use-outbox';
import { usePlayCommand } from '../../outbox/use-play-command';
import { Caption, CommandButton, Note } from '../../ui';
import { Evidence } from './evidence';
import '../../components/challenges/audit.css';

export const AuditFields = graphql(`
  fragment AuditFields on Audit {
    verdict
    span
    spanName
    scored
    counts
    reason
    caveats
    campaign {
      id
      game
      name
      archived
      version
      head {
        number
      }
    }
    claim {
      playable
      at
      by {
        name
      }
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

export function AuditCard({
  challengeId,
  audit,
}: {
  challengeId: string;
  audit: ResultOf<typeof AuditFields>;
}): ReactNode {
  const t = useTranslations('audit');
  const { canWrite } = useMembership();
  const { campaign, claim } = audit;
  return (
    <article className="audit card stack">
      <div className="spread">
        <Link to={campaignPath(campaign.id)}>
          <Caption title={audit.spanName} detail={<bdi>{campaign.name}</bdi>} />
        </Link>
        <VerdictStamp verdict={audit.verdict} />
      </div>
      <p>
        {audit.reason} {audit.counts && t(audit.scored ? 'scored' : 'earnedBefore')}
      </p>
      {audit.verdict === 'ATTESTED' && !audit.counts && <Note>{t('notCounted')}</Note>}
      {claim && (
        <p className="hint">
          {t('claimedBy')} <AuthorAndTime by={claim.by} at={claim.at} />
        </p>
      )}
      <h3 className="kicker">{t('conditions')}</h3>
      <ul className="stack">
        {audit.conditions.map((condition) => (
          <Condition key={condition.text} {...condition} />
        ))}
      </ul>
      {audit.caveats.map((caveat) => (
        <Note key={caveat}>{caveat}</Note>
      ))}
      <h3 className="kicker">{t('evidence')}</h3>
      <Evidence campaignId={campaign.id} moments={audit.evidence} />
      {claim?.playable && audit.verdict !== 'PROVEN' && canWrite && !campaign.archived && (
        <Withdraw campaign={campaign} span={audit.span} challengeId={challengeId} />
      )}
    </article>
  );
}

function Withdraw({
  campaign,
  span,
  challengeId,
}: {
  campaign: VersionedCampaign;
  span: number;
  challengeId: string;
}): ReactNode {
  const t = useTranslations('audit');
  const play = usePlayCommand(campaign);
  return (
    <CommandButton
      icon="cross"
      command={play}
      onClick={() => play.send(partsOf(campaign.game).claimWithdrawal(span, challengeId))}
    >
      {t('withdraw')}
    </CommandButton>
  );
}
