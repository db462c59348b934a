import { type ReactNode, useId } from 'react';
import { useTranslations } from 'use-intl';
import type { Schema } from '../../../graphql/graphql';
import { Choice, Choices } from '../../../look/choice';

type Colour = Schema<'XpColour'>;

const colours = ['YELLOW', 'BLUE'] as const;

export function ColourField({ value, onChange }: { value: Colour; onChange: (colour: Colour) => void }): ReactNode {
  const t = useTranslations('vSabotage.box');
  const group = useId();
  return (
    <Choices legend={t('deck')} layout="segments">
      {colours.map((it) => (
        <Choice key={it} group={group} label={t(`colour.${it}`)} checked={it === value} onChange={() => onChange(it)} />
      ))}
    </Choices>
  );
}
