import { type ReactNode, useState } from 'react';
import type { Client, CombinedError, OperationResult } from 'urql';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { fileNameOf, saveFile } from '../../device/save-file';
import { Button, ErrorNote } from '../../ui';
import type { BreakdownVariables } from './view';

const BreakdownCsv = graphql(`
  query BreakdownCsv(
    $squadId: ID!
    $game: GameId!
    $measure: Measure!
    $by: Grouping!
    $filter: MomentFilter
    $person: String
  ) {
    squad(id: $squadId) {
      csv: breakdownCsv(game: $game, measure: $measure, by: $by, filter: $filter, person: $person)
    }
  }
`);

type CsvAnswer = Pick<OperationResult<{ squad: { csv: string } }>, 'data' | 'error'>;

export const askBreakdownCsv = (client: Client, variables: BreakdownVariables): Promise<CsvAnswer> =>
  client.query(BreakdownCsv, variables).toPromise();

interface CsvButtonProps {
  /** What the file's name begins with. */
  name: string;
  /** Asks each squad. Their rows follow each other under one line of headings. */
  ask: () => Promise<CsvAnswer>[];
}

export function CsvButton({ name, ask }: CsvButtonProps): ReactNode {
  const t = useTranslations('statistics.view');
  const [error, setError] = useState<CombinedError>();

  async function download(): Promise<void> {
    const answers = await Promise.all(ask());
    const failure = answers.find((answer) => answer.error)?.error;
    setError(failure);
    if (failure) return;
    const sheets = answers.map(({ data }) => data?.squad.csv ?? '');
    const parts = sheets.map((sheet, place) => (place === 0 ? sheet : sheet.slice(sheet.indexOf('\n') + 1)));
    saveFile(fileNameOf(name, 'statistics.csv'), new Blob(parts, { type: 'text/csv' }));
  }

  return (
    <>
      <Button icon="download" onClick={() => void download()}>
        {t('csv')}
      </Button>
      <ErrorNote error={error} />
    </>
  );
}
