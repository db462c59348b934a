import { type ReactNode, useRef, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Button, TextField } from '../../ui';

async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // oxlint-disable-next-line typescript/no-deprecated -- over plain HTTP there is no other way to copy
    return document.execCommand('copy');
  }
}

/** A text to take away, with a button named `copy`. */
export function CopyField({ label, value, copy }: { label: string; value: string; copy: string }): ReactNode {
  const t = useTranslations('invite');
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  return (
    <>
      <TextField ref={field} label={label} value={value} readOnly />
      <Button
        tone="primary"
        icon={copied ? 'check' : undefined}
        onClick={() => {
          if (field.current) void copyFrom(field.current).then(setCopied);
        }}
      >
        {copied ? t('copied') : copy}
      </Button>
    </>
  );
}
