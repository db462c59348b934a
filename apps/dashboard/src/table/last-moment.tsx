import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';

export function LastMoment({ number, details }: { number: number; details: readonly string[] }): ReactNode {
  const t = useTranslations('table');
  return (
    <section className="last-moment" aria-label={t('lastMoment')} aria-live="polite">
      <ul key={number}>
        {details.map((detail, index) => (
          <li key={index}>{detail}</li>
        ))}
      </ul>
    </section>
  );
}
