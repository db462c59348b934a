import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../../frame/membership';
import { useCommand } from '../../../graphql/use-command';
import { Button } from '../../../look/button';
import { Problem } from '../../../look/loaded';
import { campaignPath } from '../../../paths';
import { type Draft, setupOf } from './draft';
import { StartCampaign } from './start-campaign';

export function Start({ draft, ready, onStarted }: { draft: Draft; ready: boolean; onStarted: () => void }): ReactNode {
  const t = useTranslations('vSabotage.setup');
  const navigate = useNavigate();
  const { squadId } = useMembership();
  const command = useCommand(StartCampaign);

  function start(): void {
    command.send({ squadId, setup: setupOf(draft), name: draft.name.trim() || null }, async ({ campaign }) => {
      await navigate(campaignPath(campaign.id), { replace: true });
      onStarted();
    });
  }

  return (
    <>
      <Problem error={command.error} />
      <Button tone="primary" icon="flag" disabled={!ready || command.pending} onClick={start}>
        {t('start')}
      </Button>
    </>
  );
}
