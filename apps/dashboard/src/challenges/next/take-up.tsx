import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Progress } from '../../graphql/use-command';
import { Button } from '../../look/button';
import { Problem } from '../../look/loaded';
import type { Suggestion } from './suggestions';

export interface TakeUpProps {
  suggestion: Suggestion;
  /** The one to take up, among several. */
  first?: boolean;
}

export function TakeUpButton({
  first,
  command,
  onClick,
}: TakeUpProps & { command: Progress; onClick: () => void }): ReactNode {
  const t = useTranslations('challenges.next');
  return (
    <>
      <Problem error={command.error} />
      <Button tone={first ? 'primary' : 'plain'} icon="flag" disabled={command.pending} onClick={onClick}>
        {t('start')}
      </Button>
    </>
  );
}
