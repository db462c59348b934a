import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Schema } from '../api/graphql';
import { Icon } from './icon';

type Tone = 'good' | 'bad' | 'accent' | 'neutral';

interface MarkProps {
  tone?: Tone;
  children: ReactNode;
}

export function Stamp({ tone = 'neutral', children }: MarkProps): ReactNode {
  return (
    <span className="stamp" data-tone={tone}>
      {children}
    </span>
  );
}

export function Note({ tone = 'neutral', children }: MarkProps): ReactNode {
  return (
    <p className="note" data-tone={tone} role={tone === 'bad' ? 'alert' : undefined}>
      <Icon name="warning" />
      <span>{children}</span>
    </p>
  );
}

export interface SourceProps {
  source: Schema<'Source'>;
  /** Whose box file a loaded value came from. */
  from?: string | null;
}

export function SourceMark({ source, from }: SourceProps): ReactNode {
  const t = useTranslations('source');
  return (
    <span className="source" data-source={source}>
      {source === 'LOADED' && from ? t('from', { from }) : t(source)}
    </span>
  );
}

export function Tags({ items }: { items: readonly string[] }): ReactNode {
  if (items.length === 0) return null;
  return (
    <ul className="tags">
      {items.map((item, index) => (
        <li key={index} dir="auto">
          {item}
        </li>
      ))}
    </ul>
  );
}
