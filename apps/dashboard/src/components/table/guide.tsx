import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql, type ResultOf } from '../../api/graphql';
import { Excerpt } from './excerpt';

export const GuideFields = graphql(`
  fragment GuideFields on Guide {
    title
    lines
  }
`);

export function Guide({ guide: { title, lines } }: { guide: ResultOf<typeof GuideFields> }): ReactNode {
  const t = useTranslations('table');
  return (
    <Excerpt className="guide" title={t('guide')}>
      <div aria-live="polite">
        <h2>{title}</h2>
        {lines.map((line, index) => (
          <p key={index}>{line}</p>
        ))}
      </div>
    </Excerpt>
  );
}
