import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { useCommand } from '../../api/use-command';
import { type CampaignHead, isSetUp } from '../../components/campaign/campaign-head';
import { Byline } from '../../components/moments/byline';
import { Differences } from '../../components/moments/differences';
import { comparePath } from '../../navigation/paths';
import { ButtonLink, Caption, CommandButton, Stamp } from '../../ui';
import { CorrectPlayButton } from '../transfer/correct-play';
import { AmendButton } from './amend-button';
import type { CampaignAtMoment } from './campaign-at-moment';
import { Fork } from './fork';

const RewindTo = graphql(`
  mutation RewindTo($campaignId: ID!, $to: Int!, $expectedVersion: Int!, $commandId: ID) {
    campaign: rewind(campaignId: $campaignId, to: $to, expectedVersion: $expectedVersion, commandId: $commandId) {
      version
      head {
        number
      }
    }
  }
`);

export function MomentCard({
  campaign,
  moment,
}: {
  campaign: CampaignHead;
  moment: CampaignAtMoment['moment'];
}): ReactNode {
  const t = useTranslations('timeline');
  const { canWrite } = useMembership();
  const { number, summary, changes } = moment;
  const isHead = number === campaign.head.number;
  const canChange = canWrite && !campaign.archived && moment.playable;
  const details = moment.details.filter((detail) => detail !== summary);
  const other = isHead ? (moment.amends ?? moment.parent) : campaign.head.number;

  return (
    <article className="moment card stack">
      <div className="spread">
        <p className="kicker">{t('moment', { number })}</p>
        {isHead && <Stamp tone="accent">{t('now')}</Stamp>}
        {!moment.counts && <Stamp>{t('undone')}</Stamp>}
      </div>
      <h2 dir="auto" aria-live="polite">
        {summary}
      </h2>
      <p className="hint">
        <Byline moment={moment} />
        {moment.edit && ` · ${t(`edit.${moment.edit}`)}`}
      </p>
      {details.length > 0 && (
        <ul className="bullets">
          {details.map((detail, index) => (
            <li key={index} dir="auto">
              {detail}
            </li>
          ))}
        </ul>
      )}
      {moment.parent !== null && changes.length > 0 && (
        <>
          <h3 className="kicker">{t('changed')}</h3>
          <Differences differences={changes} />
        </>
      )}
      <div className="pair moment-actions">
        {canChange && moment.counts && isSetUp(campaign.state) && <AmendButton campaign={campaign} moment={moment} />}
        {canWrite && campaign.imported && (moment.parent === null || isHead) && (
          <CorrectPlayButton campaignId={campaign.id} />
        )}
        {other !== null && (
          <ButtonLink to={isHead ? comparePath(campaign.id, other, number) : comparePath(campaign.id, number, other)}>
            {t('compare.open')}
          </ButtonLink>
        )}
        {canWrite && moment.playable && isSetUp(campaign.state) && <Fork campaign={campaign} at={number} />}
      </div>
      {canChange && !isHead && <Rewind campaign={campaign} to={number} />}
    </article>
  );
}

function Rewind({ campaign: { id, version }, to }: { campaign: CampaignHead; to: number }): ReactNode {
  const t = useTranslations('timeline');
  const rewind = useCommand(RewindTo);
  return (
    <CommandButton
      icon="undo"
      command={rewind}
      onClick={() => rewind.send({ campaignId: id, to, expectedVersion: version })}
    >
      <Caption title={t('rewind')} detail={t('rewindHint')} />
    </CommandButton>
  );
}
