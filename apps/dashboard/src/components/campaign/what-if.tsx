import './campaign.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';

/** Marks a fork, lest players take it for the game that counts. */
export function WhatIf({ campaign }: { campaign: { forkedFrom: object | null } }): ReactNode {
  const t = useTranslations('table');
  return campaign.forkedFrom && <span className="what-if">{t('whatIf')}</span>;
}
