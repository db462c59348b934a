import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Schema } from '../../../api/graphql';
import { PasteList } from '../../../components/box/paste-list';
import { useBoxOperations } from './operations';

export function Paste({ of }: { of: Schema<'VSabotageListKind'> }): ReactNode {
  const t = useTranslations('vSabotage.box.paste');
  return (
    <PasteList
      {...useBoxOperations()}
      title={t(`${of}.title`)}
      hint={t(`${of}.hint`)}
      example={t(`${of}.example`)}
      entryOf={(text) => ({ list: { of, text } })}
    />
  );
}
