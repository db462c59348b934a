import type { ReactNode } from 'react';
import type { CombinedError } from 'urql';
import { useTranslations } from 'use-intl';
import { announceChange } from '../graphql/changes';
import { codeOf } from '../graphql/client';
import type { Answer } from '../graphql/use-live-query';
import { Button } from './button';
import { Note } from './marks';

export function Problem({ error }: { error: CombinedError | undefined }): ReactNode {
  const t = useTranslations('status');
  if (!error) return null;
  const outdated = codeOf(error) === 'GRAPHQL_VALIDATION_FAILED';
  const message = outdated ? t('outdated') : (error.graphQLErrors[0]?.message ?? t('unreachable'));
  return <Note tone="bad">{message}</Note>;
}

export function Loading(): ReactNode {
  const t = useTranslations('status');
  return <div className="loading" role="status" aria-label={t('loading')} />;
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className="empty">{children}</p>;
}

interface LoadedProps<Data> {
  answer: Answer<Data>;
  children: (data: Data) => ReactNode;
}

export function Loaded<Data>({ answer: { data, error }, children }: LoadedProps<Data>): ReactNode {
  const t = useTranslations('status');
  if (data) return children(data);
  if (!error) return <Loading />;
  return (
    <div className="failed stack">
      <Problem error={error} />
      <Button onClick={announceChange}>{t('retry')}</Button>
    </div>
  );
}
