import './box.css';
import { type ReactNode, useState } from 'react';
import { type TypedDocumentNode, useQuery } from 'urql';
import { useTranslations } from 'use-intl';
import { graphql, type ResultOf } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import type { Command } from '../../api/use-command';
import { groupBy } from '../../data/group-by';
import { Empty, FormDialog, Note } from '../../ui';

export const BoxChangeFields = graphql(`
  fragment BoxChangeFields on BoxChange {
    subject
    label
    before
    beforeSource
    after
  }
`);

type Change = ResultOf<typeof BoxChangeFields>;

/** How one game's box is previewed and edited. */
export interface BoxOperations<Entry> {
  preview: TypedDocumentNode<{ changes: Change[] }, { squadId: string; entry: Entry }>;
  edit: Command<unknown, Entry>;
}

interface PreviewDialogProps<Entry> extends BoxOperations<Entry> {
  title: string;
  entry: Entry;
  onClose: () => void;
  /** The fields that make the entry. Without any, its preview shows at once. */
  children?: ReactNode;
}

/** Saves an entry only once players have seen what it changes. */
export function PreviewDialog<Entry>({
  preview,
  edit,
  title,
  entry,
  onClose,
  children,
}: PreviewDialogProps<Entry>): ReactNode {
  const t = useTranslations('box.preview');
  const written = JSON.stringify(entry);
  const [previewed, setPreviewed] = useState(children ? undefined : written);
  const isAsked = previewed === written;
  const [{ data, error, fetching }, askAgain] = useQuery({
    query: preview,
    variables: { squadId: useMembership().squadId, entry },
    pause: !isAsked,
  });
  const isAnswered = isAsked && !fetching;
  const changes = isAnswered && !error ? data?.changes : undefined;

  function submit(): void {
    if (changes?.length) edit.send(entry, onClose);
    else if (changes) onClose();
    else if (isAsked) askAgain();
    else setPreviewed(written);
  }

  return (
    <FormDialog
      title={title}
      submit={changes ? t('save', { count: changes.length }) : t('show')}
      command={{ ...edit, pending: edit.pending || fetching, error: isAnswered ? (error ?? edit.error) : undefined }}
      onClose={onClose}
      onSubmit={submit}
    >
      {children}
      {changes && <Changes changes={changes} />}
    </FormDialog>
  );
}

const isReplaced = ({ before, beforeSource }: Change): boolean => before !== null && beforeSource !== 'ASSUMED';

function Changes({ changes }: { changes: Change[] }): ReactNode {
  const t = useTranslations('box.preview');
  const replaced = changes.filter(isReplaced);
  return (
    <section className="box-changes stack" aria-label={t('title')} ref={scrollTo}>
      <h3>{t('title')}</h3>
      {changes.length === 0 && <Empty>{t('none')}</Empty>}
      {replaced.length > 0 && <Note>{t('replaces', { count: replaced.length })}</Note>}
      <ul className="rows">
        {[...groupBy([...replaced, ...changes.filter((each) => !isReplaced(each))], ({ subject }) => subject)].map(
          ([subject, lines]) => (
            <li key={subject} className="row">
              <span className="caption">
                <strong dir="auto">{subject}</strong>
                {lines.map((change, index) => (
                  <ChangeLine key={index} change={change} />
                ))}
              </span>
            </li>
          ),
        )}
      </ul>
    </section>
  );
}

function scrollTo(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'start' });
}

function ChangeLine({ change: { subject, label, before, beforeSource, after } }: { change: Change }): ReactNode {
  const t = useTranslations('box.preview');
  return (
    <small dir="auto">
      {after === subject ? t('added', { label }) : t('value', { label, after })}{' '}
      {before !== null && <span className="before">{t('before', { before, source: beforeSource ?? '' })}</span>}
    </small>
  );
}
