import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Draft } from './draft';
import { SetupOptions } from './options';
import type { Preview } from './preview';

interface DrawsFieldProps {
  preview: Preview;
  chosen: Draft['digital'];
  onChange: (chosen: Draft['digital']) => void;
}

export function DrawsField({ preview, ...choice }: DrawsFieldProps): ReactNode {
  const t = useTranslations('vSabotage.draws');
  return <SetupOptions legend={t('legend')} hint={t('hint')} options={preview.drawSources} {...choice} />;
}
