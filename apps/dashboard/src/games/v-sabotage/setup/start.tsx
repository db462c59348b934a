import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../../api/membership';
import { useCommand } from '../../../api/use-command';
import { campaignPath } from '../../../navigation/paths';
import { Button, ErrorNote } from '../../../ui';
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
      <ErrorNote error={command.error} />
      <Button tone="primary" icon="flag" disabled={!ready || command.pending} onClick={start}>
        {t('start')}
      </Button>
    </>
  );
}
