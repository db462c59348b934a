import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { campaignPath } from '../navigation/paths';
import { Note } from '../ui';

interface DamageNotesProps {
  damage: readonly { campaignId: string; message: string }[];
  /** The campaign on screen, if there is one. */
  campaignId: string | undefined;
}

/** A damaged campaign says so on each of its screens, and the squad's own screens lead to it. */
export function DamageNotes({ damage, campaignId }: DamageNotesProps): ReactNode {
  const t = useTranslations('frame');
  return damage
    .filter((it) => campaignId === undefined || it.campaignId === campaignId)
    .map((it) => (
      <Note key={it.campaignId} tone="bad">
        {campaignId ? it.message : <Link to={campaignPath(it.campaignId)}>{t('damaged')}</Link>}
      </Note>
    ));
}
