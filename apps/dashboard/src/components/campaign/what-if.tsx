import './campaign.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';

/** Marks a fork or a discarded game, lest players take it for a game that counts. */
export function WhatIf({ campaign }: { campaign: { forkedFrom: object | null; discarded?: boolean } }): ReactNode {
  const t = useTranslations();
  if (campaign.discarded) return <span className="what-if">{t('campaign.discard.mark')}</span>;
  return campaign.forkedFrom && <span className="what-if">{t('table.whatIf')}</span>;
}
