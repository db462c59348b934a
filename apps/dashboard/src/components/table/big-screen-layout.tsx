import './big-screen.css';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { tablePath } from '../../navigation/paths';
import { IconButton, Screen } from '../../ui';
import type { CampaignHead } from '../campaign/campaign-head';
import { WhatIf } from '../campaign/what-if';
import { InviteToTable } from '../invitations/invite';
import { Guide } from './guide';
import { LastMoment } from './last-moment';
import { Prospects } from './prospects';
import type { Span } from './use-prospects';

interface BigScreenLayoutProps {
  campaign: CampaignHead & ComponentProps<typeof LastMoment>['campaign'] & { spansInPlay: Span[] };
  guide: ComponentProps<typeof Guide>['guide'] | null;
  children: ReactNode;
}

function toggleFullScreen(): void {
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
    () => undefined,
  );
}

export function BigScreenLayout({ campaign, guide, children }: BigScreenLayoutProps): ReactNode {
  const t = useTranslations();
  const spans = campaign.spansInPlay;
  const [only, other] = spans;
  return (
    <Screen
      kind="big-screen"
      title={only && !other ? only.name : campaign.name}
      back={{ to: tablePath(campaign.id), label: t('campaign.table') }}
      aside={
        <div className="big-tools">
          <InviteToTable campaignId={campaign.id} />
          {document.fullscreenEnabled && (
            <IconButton icon="expand" label={t('table.fullScreen')} onClick={toggleFullScreen} />
          )}
        </div>
      }
    >
      <WhatIf campaign={campaign} />
      <div className="big-screen">
        <div className="console">
          <Guide guide={guide ?? { title: campaign.state.headline, lines: [] }} />
          <LastMoment campaign={campaign} spans={spans} />
        </div>
        <div className="stack">{children}</div>
        <div className="stack">
          <Prospects campaignId={campaign.id} spans={spans} />
        </div>
      </div>
    </Screen>
  );
}
