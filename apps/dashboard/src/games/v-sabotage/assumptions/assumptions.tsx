import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../../frame/membership';
import { Button } from '../../../look/button';
import { Problem } from '../../../look/loaded';
import { Fold } from '../../../look/screen';
import { usePlay } from '../campaign/play';
import type { Campaign } from '../campaign/state';
import { AssumptionRows } from './assumption-rows';

export function Assumptions({ campaign }: { campaign: Campaign }): ReactNode {
  const t = useTranslations('vSabotage.assumptions');
  const { canWrite } = useMembership();
  const play = usePlay(campaign);
  const { assumptions } = campaign.board;
  // A game that ended on a guessed number of terrains may not be over.
  const doubtful = campaign.state.status === 'WON' && assumptions.length > 0;
  // The editors ask for the whole box after every action, which a closed fold has no need of.
  const [opened, setOpened] = useState(false);

  if (!canWrite || campaign.archived || campaign.state.status === 'LOST') return null;
  return (
    <Fold
      title={doubtful ? t('notOver') : t('title', { count: assumptions.length })}
      open={doubtful}
      onToggle={setOpened}
    >
      {(opened || doubtful) && assumptions.length > 0 && (
        <AssumptionRows campaign={campaign} assumptions={assumptions} />
      )}
      <Button icon="box" disabled={play.pending} onClick={() => play.send({ adoptBox: true })}>
        {t('adopt')}
      </Button>
      <Problem error={play.error} />
    </Fold>
  );
}
