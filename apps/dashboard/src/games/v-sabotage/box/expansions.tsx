import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useMembership } from '../../../api/membership';
import { ExpansionToggles } from '../../../components/box/expansion-toggles';
import { Loaded, Section } from '../../../ui';
import { useBox, useBoxEdit } from './box';

const expansions = ['RESISTANCE', 'SECRET_WEAPONS'] as const;

export function Expansions(): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const { canWrite } = useMembership();
  const answer = useBox();
  const edit = useBoxEdit();
  const options = expansions.map((id) => ({ id, name: t(`vSabotage.box.name.${id}`) }));
  return (
    <Section title={t('box.expansions')}>
      <Loaded answer={answer}>
        {({ squad: { box } }) => {
          if (canWrite)
            return (
              <ExpansionToggles hint={t('vSabotage.box.alwaysThere')} owned={box.expansions} {...{ options, edit }} />
            );
          const held = ['BASE', 'GHOST', ...expansions.filter((id) => box.expansions.includes(id))] as const;
          return <p>{format.list(held.map((id) => t(`vSabotage.box.name.${id}`)))}</p>;
        }}
      </Loaded>
    </Section>
  );
}
