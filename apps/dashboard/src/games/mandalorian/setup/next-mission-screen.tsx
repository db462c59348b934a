import { type ReactNode, useState } from 'react';
import { Navigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../../api/membership';
import { campaignPath, tablePath, useCampaignId } from '../../../navigation/paths';
import { ButtonLink, Loaded, Note, Screen } from '../../../ui';
import { newCampaignPath, startPath } from '../model/paths';
import { usePlay } from '../model/play';
import { type Campaign, useCampaignState } from '../model/state';
import { EndMission } from '../outcome/end-mission';
import { SetupForm } from './setup-form';

export default function NextMissionScreen(): ReactNode {
  return (
    <Loaded answer={useCampaignState(useCampaignId())}>{({ campaign }) => <NextMission campaign={campaign} />}</Loaded>
  );
}

function NextMission({ campaign }: { campaign: Campaign }): ReactNode {
  const t = useTranslations('mandalorian.setup');
  const { squadId, canWrite } = useMembership();
  const play = usePlay(campaign);
  const { id, name, board } = campaign;
  const [played] = useState(board.missions.length);
  const [live, setLive] = useState(false);

  if (!canWrite) return <Navigate replace to={campaignPath(id)} />;
  // Whoever sets it up, no device stays behind to record the same mission again.
  if (board.missions.length > played) return <Navigate replace to={startPath(id, live)} />;
  const { inPlay } = board;
  return (
    <Screen title={t('next')} back={{ to: campaignPath(id), label: name }}>
      <div className="lead spread">
        <p>{campaign.state.headline}</p>
        <ButtonLink tone="quiet" icon="plus" to={newCampaignPath(squadId)}>
          {t('newCampaign')}
        </ButtonLink>
      </div>
      {inPlay ? (
        <>
          <Note>{t('stillInPlay', { mission: inPlay.name })}</Note>
          <div className="pair">
            <ButtonLink tone="primary" to={tablePath(id)}>
              {t('toTable')}
            </ButtonLink>
            <EndMission campaign={campaign} />
          </div>
        </>
      ) : (
        <SetupForm
          campaignId={id}
          draftName={`mission/${id}/${played + 1}`}
          status={play}
          onSetUp={(setUp, wantsLive) => {
            setLive(wantsLive);
            play.send({ setUp });
          }}
        />
      )}
    </Screen>
  );
}
