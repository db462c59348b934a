import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { CopyField } from './copy-field';

export function CopyLink({ url }: { url: string }): ReactNode {
  const t = useTranslations('invite');
  return <CopyField label={t('link')} value={url} copy={t('copy')} />;
}
