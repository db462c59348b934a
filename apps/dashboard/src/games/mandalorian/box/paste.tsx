import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Schema } from '../../../api/graphql';
import { PasteList } from '../../../components/box/paste-list';
import { PickOne } from '../../../ui';
import type { Box, BoxEntry } from './box';
import { useBoxOperations } from './operations';

export function Paste({ of }: { of: 'THREATS' | 'PLANNING_CARDS' }): ReactNode {
  const t = useTranslations('mandalorian.box.paste');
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

export function PasteSkillCards({ box }: { box: Box }): ReactNode {
  const t = useTranslations('mandalorian.box');
  const [owner, setOwner] = useState<Schema<'CharacterId'> | 'CHILD'>();
  const owners = [...box.characters.map(({ character }) => character), { id: 'CHILD', name: t('childDeck') } as const];
  return (
    <PasteList<BoxEntry>
      {...useBoxOperations()}
      title={t('paste.SKILL_CARDS.title')}
      hint={t('paste.SKILL_CARDS.hint')}
      example={t('paste.SKILL_CARDS.example')}
      entryOf={(text) => ({
        list: owner === 'CHILD' ? { of: 'CHILD_CARDS', text } : { of: 'SKILL_CARDS', character: owner, text },
      })}
    >
      <PickOne legend={t('paste.whose')} options={owners} chosen={owner} onChange={setOwner} />
    </PasteList>
  );
}
