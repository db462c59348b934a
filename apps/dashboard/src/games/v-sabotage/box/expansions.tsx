import { type ReactNode, useState } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useMembership } from '../../../api/membership';
import { ErrorNote, Loaded, PickMany, Section } from '../../../ui';
import { type Box, useBox, useBoxEdit } from './box';

const expansions = ['RESISTANCE', 'SECRET_WEAPONS'] as const;

export function Expansions(): ReactNode {
  const t = useTranslations('vSabotage.box');
  const format = useFormatter();
  const { canWrite } = useMembership();
  const answer = useBox();
  return (
    <Section title={t('expansions')}>
      <Loaded answer={answer}>
        {({ squad: { box } }) => {
          if (canWrite) return <Toggles owned={box.expansions} />;
          const held = ['BASE', 'GHOST', ...expansions.filter((id) => box.expansions.includes(id))] as const;
          return <p>{format.list(held.map((id) => t(`name.${id}`)))}</p>;
        }}
      </Loaded>
    </Section>
  );
}

function Toggles({ owned }: { owned: Box['expansions'] }): ReactNode {
  const t = useTranslations('vSabotage.box');
  const edit = useBoxEdit();

  // A tap shows at once, and holds until the server has spoken since.
  const [asked, setAsked] = useState<Box['expansions']>();
  const [heard, setHeard] = useState(owned);
  if (heard !== owned) {
    setHeard(owned);
    if (!edit.pending) setAsked(undefined);
  }
  const shown = asked && !edit.error ? asked : owned;

  function own(next: Box['expansions']): void {
    setAsked(next);
    edit.send({ expansions: next });
  }

  return (
    <>
      <PickMany
        legend={t('whichExpansions')}
        hint={t('alwaysThere')}
        options={expansions.map((id) => ({ id, name: t(`name.${id}`) }))}
        chosen={shown}
        onChange={own}
      />
      <ErrorNote error={edit.error} />
    </>
  );
}
