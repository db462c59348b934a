import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../../api/membership';
import { SpoilerNotice } from '../../../components/box/spoiler';
import { useSpoilers } from '../../../components/box/use-spoilers';
import { CommandButton } from '../../../ui';
import { useBoxEdit } from './box';

/** A squad that said too soon that it had opened the envelope can hide its contents again. */
export function Envelope(): ReactNode {
  const t = useTranslations('mandalorian.box');
  const edit = useBoxEdit();
  const { canWrite } = useMembership();
  const { hidden, answer } = useSpoilers();
  if (hidden) return <SpoilerNotice />;
  return (
    canWrite &&
    answer === 'OPENED' && (
      <CommandButton tone="quiet" icon="hidden" command={edit} onClick={() => edit.send({ envelope: 'SEALED' })}>
        {t('seal')}
      </CommandButton>
    )
  );
}
