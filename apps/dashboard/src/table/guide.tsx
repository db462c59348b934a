import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql, type ResultOf } from '../graphql/graphql';

export const GuideFields = graphql(`
  fragment GuideFields on Guide {
    title
    lines
  }
`);

export function Guide({ guide: { title, lines } }: { guide: ResultOf<typeof GuideFields> }): ReactNode {
  const t = useTranslations('table');
  return (
    <section className="guide" aria-label={t('guide')} aria-live="polite" tabIndex={lines.length > 0 ? 0 : undefined}>
      <h2>{title}</h2>
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </section>
  );
}
