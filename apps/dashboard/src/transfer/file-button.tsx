import { type ReactNode, useRef, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Progress } from '../graphql/use-command';
import { Button, type ButtonTone } from '../look/button';
import { Problem } from '../look/loaded';
import { Note } from '../look/marks';
import { MOST_MIB } from './files';

interface FileButtonProps {
  label: string;
  tone?: ButtonTone;
  progress: Progress;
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
      {tooLarge ? <Note tone="bad">{t('tooLarge', { mib: MOST_MIB })}</Note> : <Problem error={progress.error} />}
    </>
  );
}
