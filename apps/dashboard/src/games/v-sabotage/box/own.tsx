import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { AddOwn, OwnRows } from '../../../components/box/own-components';
import { useBoxEdit } from './box';
import type { Components } from './components';

export function OwnCommandos({ own }: Pick<Components, 'own'>): ReactNode {
  const t = useTranslations('vSabotage.box.own');
  return <OwnRows edit={useBoxEdit()} kinds={[{ id: 'COMMANDO', name: t('commando') }]} own={own} />;
}

export function AddOwnCommando(): ReactNode {
  const t = useTranslations('vSabotage.box.own');
  return <AddOwn edit={useBoxEdit()} kinds={[{ id: 'COMMANDO', name: t('commando') }]} title={t('add')} />;
}
