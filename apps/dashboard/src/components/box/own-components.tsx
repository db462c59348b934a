import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Command } from '../../api/use-command';
import { DialogButton, FormDialog, PickOne, TextField } from '../../ui';
import { BoxRow } from './box-row';
import { Fact, Facts } from './facts';

interface OwnValues<Kind> {
  kind: Kind;
  /** Of the one that is corrected. */
  number?: number;
  name: string;
  note: string | null;
}

interface OwnProps<Kind> {
  edit: Command<unknown, { own: OwnValues<Kind> }>;
  kinds: readonly [{ id: Kind; name: string }, ...{ id: Kind; name: string }[]];
}

/** Adds a commando, a character, a mission or the like to the squad's box. */
export function AddOwn<Kind extends string>({ title, ...props }: OwnProps<Kind> & { title: string }): ReactNode {
  const initial = { kind: props.kinds[0].id, name: '', note: null };
  return (
    <DialogButton icon="plus" dialog={(onClose) => <OwnDialog {...props} {...{ title, initial, onClose }} />}>
      {title}
    </DialogButton>
  );
}

export function OwnRows<Kind extends string>({
  own,
  ...props
}: OwnProps<Kind> & { own: readonly (OwnValues<Kind> & { loadedFrom: string | null })[] }): ReactNode {
  const t = useTranslations('box');
  if (own.length === 0) return null;
  return (
    <ul className="rows">
      {own.map(({ kind, number, name, note, loadedFrom }) => {
        const title = t('own.rename', { name });
        const initial = { kind, number, name, note };
        const facts = (
          <Facts>
            <Fact source={loadedFrom ? 'LOADED' : 'ENTERED'} from={loadedFrom}>
              {props.kinds.find(({ id }) => id === kind)?.name}
            </Fact>
            {note && <bdi>{note}</bdi>}
          </Facts>
        );
        return (
          <BoxRow key={`${kind} ${number ?? 0}`} name={name} facts={facts}>
            <DialogButton
              icon="pencil"
              label={title}
              dialog={(onClose) => <OwnDialog {...props} {...{ title, initial, onClose }} />}
            />
          </BoxRow>
        );
      })}
    </ul>
  );
}

function OwnDialog<Kind extends string>({
  edit,
  kinds,
  initial,
  ...dialog
}: OwnProps<Kind> & { title: string; initial: OwnValues<Kind>; onClose: () => void }): ReactNode {
  const t = useTranslations('box.own');
  const [own, setOwn] = useState(initial);
  const note = own.note?.trim() ? own.note : null;
  return (
    <FormDialog {...dialog} command={edit} onSubmit={() => edit.send({ own: { ...own, note } }, dialog.onClose)}>
      <TextField required label={t('name')} value={own.name} onChange={(name) => setOwn({ ...own, name })} />
      {kinds.length > 1 && !own.number && (
        <PickOne legend={t('kind')} options={kinds} chosen={own.kind} onChange={(kind) => setOwn({ ...own, kind })} />
      )}
      <TextField label={t('note')} value={own.note ?? ''} onChange={(text) => setOwn({ ...own, note: text })} />
    </FormDialog>
  );
}
