import type { ComponentProps, ReactNode } from 'react';
import type { CombinedError } from 'urql';
import { useTranslations } from 'use-intl';
import { outdated } from '../device/build';
import { useStored } from '../device/stored';
import { announceChange } from '../graphql/changes';
import { codeOf, refusalOf } from '../graphql/errors';
import { NoAnswer } from '../graphql/unanswered';
import type { Progress } from '../graphql/use-command';
import type { Answer } from '../graphql/use-live-query';
import { Button } from './button';
import { Note } from './marks';
import { RuleButton } from './rule-button';

export function Problem({ error }: { error: CombinedError | undefined }): ReactNode {
  const t = useTranslations('status');
  const isOutdated = useStored(outdated);
  if (!error) return null;
  if (isOutdated && codeOf(error) === 'BAD_USER_INPUT') return <Note tone="bad">{t('outdated')}</Note>;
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

/** Waits while its command is on its way, and says below why it failed. */
export function CommandButton({
  command,
  ...button
}: ComponentProps<typeof Button> & { command: Progress }): ReactNode {
  return (
    <>
      <Button disabled={command.pending} {...button} />
      <Problem error={command.error} />
    </>
  );
}
