import './table.css';
import './console.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { bigScreenPath, campaignPath, timelinePath } from '../../navigation/paths';
import { Button, ButtonLink, Screen } from '../../ui';
import { type CampaignHead, useShareHead } from '../campaign/campaign-head';
import { useRememberGame } from '../campaign/game-in-play';
import { WhatIf } from '../campaign/what-if';
import { Settings } from '../header/settings';
import { InviteToTable } from '../invitations/invite';
import { useShortcuts } from './use-shortcuts';

interface TableLayoutProps {
  campaign: CampaignHead;
  title: string;
  /** Given when the log can be corrected. */
  onCorrect: (() => void) | undefined;
  /** What just happened, what to do now, and the buttons for it. */
  controls: ReactNode;
  children: ReactNode;
}

export function TableLayout({ campaign, title, onCorrect, controls, children }: TableLayoutProps): ReactNode {
  const t = useTranslations();
  const { id, name } = campaign;
  useShortcuts();
  useShareHead(campaign);
  useRememberGame(campaign);
  return (
    <Screen
      kind="table"
      title={title}
      back={{ to: campaignPath(id), label: name }}
      aside={
        onCorrect && (
          <Button tone="quiet" icon="pencil" aria-keyshortcuts="K" onClick={onCorrect}>
            {t('table.correct')}
          </Button>
        )
      }
    >
      {/* First in the page, so that the keyboard and a screen reader reach it first. */}
      <div className="bottom-bar console">{controls}</div>
      <div className="table">
        <WhatIf campaign={campaign} />
        {children}
        <div className="table-links">
          <ButtonLink icon="clock" aria-keyshortcuts="T" to={timelinePath(id)}>
            {t('campaign.timeline')}
          </ButtonLink>
          <ButtonLink icon="screen" to={bigScreenPath(id)}>
            {t('table.bigScreen')}
          </ButtonLink>
          <InviteToTable campaignId={id} />
          <Settings labelled />
        </div>
      </div>
    </Screen>
  );
}
