import { type ReactNode, useRef, useState } from 'react';
import { type CombinedError, useClient } from 'urql';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { fileNameOf, saveFile } from '../../device/save-file';
import { useAddressedGame } from '../../navigation/game-name';
import { Button, ErrorNote, Note, Section } from '../../ui';
import { type BoxOperations, PreviewDialog } from './preview-dialog';

const BoxFileText = graphql(`
  query BoxFile($squadId: ID!, $game: GameId!) {
    squad(id: $squadId) {
      boxFile(game: $game)
    }
  }
`);

/** Written into a request, a file of this size still fits the API's limit. */
const MOST_KIB = 500;

export function BoxFile<Entry>(operations: BoxOperations<Entry> & { entryOf: (file: string) => Entry }): ReactNode {
  const t = useTranslations('box.file');
  const { squadId, squadName, canWrite } = useMembership();
  const [client, game] = [useClient(), useAddressedGame()];
  const input = useRef<HTMLInputElement>(null);
  const [error, setError] = useState<CombinedError>();
  const [unfit, setUnfit] = useState(false);
  const [chosen, setChosen] = useState<string>();

  async function save(): Promise<void> {
    const { data, error: failure } = await client.query(BoxFileText, { squadId, game: game.id });
    setError(failure);
    if (data)
      saveFile(
        fileNameOf(squadName, `${game.slug}-box.json`),
        new Blob([data.squad.boxFile], { type: 'application/json' }),
      );
  }

  function take(field: HTMLInputElement): void {
    const [file] = field.files ?? [];
    // So that the same file, once mended, can be chosen again.
    field.value = '';
    if (!file) return;
    const fits = file.size <= MOST_KIB * 1024;
    setUnfit(!fits);
    // Unlike `file.text()`, it also reads the UTF-16 that some Windows programs save.
    const reader = new FileReader();
    reader.onloadend = () => (typeof reader.result === 'string' ? setChosen(reader.result) : setUnfit(true));
    if (fits) reader.readAsText(file);
  }

  return (
    <Section title={t('title')}>
      <p className="hint">{t('hint')}</p>
      <div className="pair">
        <Button icon="download" onClick={() => void save()}>
          {t('save')}
        </Button>
        {canWrite && (
          <Button icon="upload" onClick={() => input.current?.click()}>
            {t('load')}
          </Button>
        )}
      </div>
      <input ref={input} type="file" hidden onChange={({ target }) => take(target)} />
      {unfit ? <Note tone="bad">{t('unfit', { kib: MOST_KIB })}</Note> : <ErrorNote error={error} />}
      {chosen !== undefined && (
        <PreviewDialog
          {...operations}
          title={t('load')}
          entry={operations.entryOf(chosen)}
          onClose={() => setChosen(undefined)}
        />
      )}
    </Section>
  );
}
