import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';

/** Who did something, and when. */
export function Signature({ by, at }: { by: { name: string | null }; at: string }): ReactNode {
  const t = useTranslations('members');
  const format = useFormatter();
  return (
    <>
      <bdi>{by.name ?? t('unnamed')}</bdi> ·{' '}
      {format.dateTime(new Date(at), { dateStyle: 'medium', timeStyle: 'short' })}
    </>
  );
}
