import { type ReactNode, useState } from 'react';
import { DialogButton } from '../../ui';
import { type BoxOperations, PreviewDialog } from './preview-dialog';

interface PasteListProps<Entry> extends BoxOperations<Entry> {
  title: string;
  /** How to write the list. */
  hint: string;
  example: string;
  entryOf: (text: string) => Entry;
  /** Fields that say what the list is for. */
  children?: ReactNode;
}

export function PasteList<Entry>(props: PasteListProps<Entry>): ReactNode {
  return (
    <DialogButton icon="card" dialog={(close) => <PasteDialog {...props} onClose={close} />}>
      {props.title}
    </DialogButton>
  );
}

function PasteDialog<Entry>({
  hint,
  example,
  entryOf,
  children,
  ...dialog
}: PasteListProps<Entry> & { onClose: () => void }): ReactNode {
  const [text, setText] = useState('');
  return (
    <PreviewDialog {...dialog} entry={entryOf(text)}>
      {children}
      <label className="field pasted-list">
        <span>{hint}</span>
        <textarea
          required
          dir="auto"
          rows={7}
          spellCheck={false}
          placeholder={example}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </label>
    </PreviewDialog>
  );
}
