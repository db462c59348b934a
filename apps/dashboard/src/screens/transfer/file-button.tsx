import { type ReactNode, useRef, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { CommandStatus } from '../../api/use-command';
import { Button, type ButtonTone, ErrorNote, Note } from '../../ui';
import { MOST_MIB } from '../../api/use-file-requests';

interface FileButtonProps {
  label: string;
  tone?: ButtonTone;
  progress: CommandStatus;
  onFile: (file: File) => void;
}

/** It takes any type of file, since phones grey out the ones that they do not know, such as `.bgsplay`. */
export function FileButton({ label, tone, progress, onFile }: FileButtonProps): ReactNode {
  const t = useTranslations('transfer');
  const input = useRef<HTMLInputElement>(null);
  const [tooLarge, setTooLarge] = useState(false);

  function take(field: HTMLInputElement): void {
    const [file] = field.files ?? [];
    // So that the same file, once mended, can be chosen again.
    field.value = '';
    if (!file) return;
    const fits = file.size <= MOST_MIB * 2 ** 20;
    setTooLarge(!fits);
    if (fits) onFile(file);
  }

  return (
    <>
      <input ref={input} type="file" hidden onChange={({ target }) => take(target)} />
      <Button tone={tone} icon="upload" disabled={progress.pending} onClick={() => input.current?.click()}>
        {progress.pending ? t('reading') : label}
      </Button>
      {tooLarge ? <Note tone="bad">{t('tooLarge', { mib: MOST_MIB })}</Note> : <ErrorNote error={progress.error} />}
    </>
  );
}
