import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { CommandStatus } from '../../api/use-command';
import { Button, ErrorNote } from '../../ui';
import type { Suggestion } from './suggestions';

export interface StartSuggestionProps {
  suggestion: Suggestion;
  /** The one to take up, among several. */
  first?: boolean;
}

export function StartSuggestionButton({
  first,
  command,
  onClick,
}: StartSuggestionProps & { command: CommandStatus; onClick: () => void }): ReactNode {
  const t = useTranslations('challenges.next');
  return (
    <>
      <ErrorNote error={command.error} />
      <Button tone={first ? 'primary' : 'plain'} icon="flag" waiting={command.pending} onClick={onClick}>
        {t('start')}
      </Button>
    </>
  );
}
