import { useFormatter, useTranslations } from 'use-intl';

/** A play's day is the one on its players' calendar, wherever it is read. */
export function useDay(): (day: string | null, style?: 'medium' | 'long') => string {
  const t = useTranslations('transfer');
  const format = useFormatter();
  return (day, dateStyle = 'medium') =>
    day ? format.dateTime(new Date(day), { dateStyle, timeZone: 'UTC' }) : t('noDate');
}
