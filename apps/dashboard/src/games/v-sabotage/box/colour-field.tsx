import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Schema } from '../../../api/graphql';
import { PickOne } from '../../../ui';

type Colour = Schema<'XpColour'>;

const colours = ['YELLOW', 'BLUE'] as const;

export function ColourField({ value, onChange }: { value: Colour; onChange: (colour: Colour) => void }): ReactNode {
  const t = useTranslations('vSabotage.box');
  return (
    <PickOne
      legend={t('deck')}
      layout="segments"
      options={colours.map((id) => ({ id, name: t(`colour.${id}`) }))}
      chosen={value}
      onChange={onChange}
    />
  );
}
