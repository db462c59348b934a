import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { BackupButton, canShare } from '../../components/storage/backup';
import { isSite } from '../../device/site';
import { DownloadButton } from './download-button';

/** The owner's ways to get the squad's file. */
export function SaveSquad(): ReactNode {
  const t = useTranslations('transfer.move');
  return (
    <>
      <BackupButton />
      {/* A computer's share sheet may have no way to save a file. */}
      {(!isSite || canShare()) && <DownloadButton file="squad.jsonl.gz" label={t('download')} />}
    </>
  );
}
