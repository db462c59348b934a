import type { ComponentProps, ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';

/** Who did something, and when. */
export function AuthorAndTime({ by, at }: { by: { name: string | null }; at: string }): ReactNode {
  const t = useTranslations('members');
  const format = useFormatter();
  return (
    <>
      <bdi>{by.name ?? t('unnamed')}</bdi> ·{' '}
      {format.dateTime(new Date(at), { dateStyle: 'medium', timeStyle: 'short' })}
    </>
  );
}

interface Logged extends ComponentProps<typeof AuthorAndTime> {
  spanName: string | null;
  turn: number | null;
}

/** Where in the game a moment lies, then its signature. */
export function Byline({ moment: { spanName, turn, by, at } }: { moment: Logged }): ReactNode {
  const t = useTranslations('timeline');
  return (
    <>
      {spanName && (
        <>
          <bdi>{spanName}</bdi> ·{' '}
        </>
      )}
      {turn !== null && `${t('turn', { turn })} · `}
      <AuthorAndTime by={by} at={at} />
    </>
  );
}
