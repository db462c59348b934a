import type { ReactNode } from 'react';
import { Navigate, useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../../api/membership';
import { useCommand } from '../../../api/use-command';
import { dropDrafts } from '../../../device/use-draft';
import { squadPath } from '../../../navigation/paths';
import { Screen } from '../../../ui';
import { startPath } from '../model/paths';
import type { Draft } from './preview';
import { SetupForm } from './setup-form';
import { StartCampaign } from './start-campaign';

export default function FirstMissionScreen(): ReactNode {
  const t = useTranslations('mandalorian.setup');
  const navigate = useNavigate();
  const { squadId, squadName, canWrite } = useMembership();
  const start = useCommand(StartCampaign);
  const draftName = `mission/${squadId}`;
  const send = (setup: Draft, live: boolean): void =>
    start.send({ squadId, setup }, async ({ campaign }) => {
      await navigate(startPath(campaign.id, live), { replace: true });
      dropDrafts(draftName);
    });

  if (!canWrite) return <Navigate replace to={squadPath(squadId)} />;
  return (
    <Screen title={t('first')} back={{ to: squadPath(squadId), label: squadName }}>
      <SetupForm draftName={draftName} status={start} onSetUp={send} />
    </Screen>
  );
}
