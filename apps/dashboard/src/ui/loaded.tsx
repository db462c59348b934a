import type { ReactNode } from 'react';
import type { CombinedError } from 'urql';
import { useTranslations } from 'use-intl';
import { announceChange } from '../api/changes';
import { codeOf, isUnanswered, refusalOf } from '../api/errors';
import { NoAnswer } from '../api/unanswered';
import type { QueryResult } from '../api/use-live-query';
import { storageFault } from '../api/worker';
import { outdated } from '../device/build';
import { isSite } from '../device/site';
import { useStored } from '../device/stored';
import { Button } from './button';
import { Note } from './marks';
import { RuleButton } from './rule-button';

export function ErrorNote({ error }: { error: CombinedError | undefined }): ReactNode {
  const t = useTranslations('status');
  const isOutdated = useStored(outdated);
  const fault = useStored(storageFault);
  if (!error) return null;
  if (isSite && isUnanswered(error) && (fault ?? error.networkError))
    return <Note tone="bad">{t(fault ? 'notStored' : 'noEngine')}</Note>;
  if (!isSite && isOutdated && codeOf(error) === 'BAD_USER_INPUT') return <Note tone="bad">{t('outdated')}</Note>;
  const refusal = refusalOf(error);
  return (
    <Note tone="bad">
      {refusal?.message ?? t(error instanceof NoAnswer ? 'noAnswer' : 'unreachable')}{' '}
      <RuleButton rule={refusal?.rule} />
    </Note>
  );
}

export function Loading(): ReactNode {
  const t = useTranslations('status');
  return <div className="loading" role="status" aria-label={t('loading')} />;
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className="empty">{children}</p>;
}

interface LoadedProps<Data> {
  answer: QueryResult<Data>;
  children: (data: Data) => ReactNode;
}

export function Loaded<Data>({ answer: { data, error }, children }: LoadedProps<Data>): ReactNode {
  const t = useTranslations('status');
  if (data) return children(data);
  if (!error) return <Loading />;
  return (
    <div className="failed stack">
      <ErrorNote error={error} />
      <Button onClick={announceChange}>{t('retry')}</Button>
    </div>
  );
}
