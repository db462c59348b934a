import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Command } from '../../api/use-command';
import { ErrorNote, PickMany } from '../../ui';

interface ExpansionTogglesProps<Id> {
  hint: string;
  options: readonly { id: Id; name: string }[];
  owned: readonly Id[];
  edit: Command<unknown, { expansions: Id[] }>;
}

export function ExpansionToggles<Id extends string>({ owned, edit, ...field }: ExpansionTogglesProps<Id>): ReactNode {
  const t = useTranslations('box');

  // A tap shows at once, and holds until the server has spoken since.
  const [asked, setAsked] = useState<Id[]>();
  const [heard, setHeard] = useState(owned);
  if (heard !== owned) {
    setHeard(owned);
    if (!edit.pending) setAsked(undefined);
  }

  function own(expansions: Id[]): void {
    setAsked(expansions);
    edit.send({ expansions });
  }

  return (
    <>
      <PickMany {...field} legend={t('whichExpansions')} chosen={asked && !edit.error ? asked : owned} onChange={own} />
      <ErrorNote error={edit.error} />
    </>
  );
}
