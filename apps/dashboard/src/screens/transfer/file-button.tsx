import { type ReactNode, useRef, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { CommandStatus } from '../../api/use-command';
import { Button, type ButtonTone, ErrorNote, Note } from '../../ui';
import { MOST_MIB } from '../../api/use-file-requests';

interface FileButtonProps {
  label: string;
  tone?: ButtonTone;
  progress: CommandStatus;
  multiple?: boolean;
  /** Those that will be sent along, and count toward the limit. */
  beside?: readonly File[];
  onFile: (file: File, ...more: File[]) => void;
}

/** It takes any type of file, since phones grey out the ones that they do not know, such as `.bgsplay`. */
export function FileButton({ label, tone, progress, multiple, beside = [], onFile }: FileButtonProps): ReactNode {
  const t = useTranslations('transfer');
  const input = useRef<HTMLInputElement>(null);
  const [tooLarge, setTooLarge] = useState(false);

  function take(field: HTMLInputElement): void {
    const [file, ...more] = field.files ?? [];
    // So that the same file, once mended, can be chosen again.
    field.value = '';
    if (!file) return;
    const fits = [file, ...more, ...beside].reduce((sum, { size }) => sum + size, 0) <= MOST_MIB * 2 ** 20;
    setTooLarge(!fits);
    if (fits) onFile(file, ...more);
  }

  return (
    <>
      <input ref={input} type="file" multiple={multiple} hidden onChange={({ target }) => take(target)} />
      <Button tone={tone} icon="upload" waiting={progress.pending} onClick={() => input.current?.click()}>
        {progress.pending ? t('reading') : label}
      </Button>
      {tooLarge ? <Note tone="bad">{t('tooLarge', { mib: MOST_MIB })}</Note> : <ErrorNote error={progress.error} />}
    </>
  );
}
