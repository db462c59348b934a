import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../../api/membership';
import { AddOwn, OwnRows } from '../../../components/box/own-components';
import { useSpoilers } from '../../../components/box/use-spoilers';
import { Section } from '../../../ui';
import { type Box, useBoxEdit } from './box';

const otherKinds = ['STORY', 'MERCENARY', 'ADVANCED', 'BOARD', 'PLANNING', 'ABILITY'] as const;

export function OwnComponents({ own }: Pick<Box, 'own'>): ReactNode {
  const t = useTranslations('mandalorian.box.own');
  const edit = useBoxEdit();
  const { hidden } = useSpoilers();
  const others = otherKinds.map((id) => ({ id, name: t(`kind.${id}`) }));
  const character = { id: 'CHARACTER', name: t('kind.CHARACTER') } as const;
  const offered = others.filter(({ id }) => id !== 'ADVANCED' || !hidden);
  return (
    <Section title={t('title')}>
      <p className="hint">{t('hint')}</p>
      <OwnRows edit={edit} kinds={[character, ...others]} own={own} />
      {useMembership().canWrite && <AddOwn edit={edit} kinds={[character, ...offered]} title={t('add')} />}
    </Section>
  );
}

export function AddOwnCharacter(): ReactNode {
  const t = useTranslations('mandalorian.box.own');
  return (
    <AddOwn edit={useBoxEdit()} kinds={[{ id: 'CHARACTER', name: t('kind.CHARACTER') }]} title={t('addCharacter')} />
  );
}
