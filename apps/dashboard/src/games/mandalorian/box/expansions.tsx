import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../../api/membership';
import { ExpansionToggles } from '../../../components/box/expansion-toggles';
import { Section } from '../../../ui';
import { type Box, useBoxEdit } from './box';

const CLAN_OF_TWO = { id: 'CLAN_OF_TWO', name: 'Clan of Two' } as const;

export function Expansions({ owned }: { owned: Box['expansions'] }): ReactNode {
  const t = useTranslations();
  const edit = useBoxEdit();
  if (!useMembership().canWrite)
    return owned.length > 0 && <Section title={t('box.expansions')}>{CLAN_OF_TWO.name}</Section>;
  return (
    <Section title={t('box.expansions')}>
      <ExpansionToggles hint={t('mandalorian.box.clanOfTwo')} options={[CLAN_OF_TWO]} {...{ owned, edit }} />
    </Section>
  );
}
