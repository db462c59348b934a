import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { ListField, Loaded } from '../../../ui';
import { useComponents } from '../box/components';
import type { Trooper } from '../model/state';
import type { BoardProps, FieldsProps } from './correction';

export function HoldingsFields({
  board,
  trooper,
  values,
  change,
}: BoardProps & FieldsProps & { trooper: Trooper }): ReactNode {
  const t = useTranslations('vSabotage.correction.field');
  const answer = useComponents();
  const cards = [...trooper.cards, ...board.xpDecks];
  const held = values.xpCards ?? [];
  return (
    <>
      <Loaded answer={answer}>
        {({ squad }) => (
          <ListField
            legend={t('items')}
            repeats
            options={squad.box.items}
            chosen={values.items ?? []}
            onChange={(items) => change({ items })}
          />
        )}
      </Loaded>
      {cards.length > 0 && (
        <ListField legend={t('xpCards')} options={cards} chosen={held} onChange={(xpCards) => change({ xpCards })} />
      )}
      {held.length > 0 && (
        <ListField
          legend={t('faceDownCards')}
          options={cards.filter(({ id }) => held.includes(id))}
          chosen={values.faceDownCards?.filter((id) => held.includes(id)) ?? []}
          onChange={(faceDownCards) => change({ faceDownCards })}
        />
      )}
    </>
  );
}
