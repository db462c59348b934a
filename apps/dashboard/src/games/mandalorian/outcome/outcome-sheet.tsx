import type { ReactNode } from 'react';
import { useQuery } from 'urql';
import { useTranslations } from 'use-intl';
import { useDraft } from '../../../device/use-draft';
import { graphql, type Schema } from '../../../graphql/graphql';
import type { Command } from '../../../graphql/use-command';
import { FormSheet } from '../../../look/sheet';
import { isOneOf, isTextList } from '../../../shapes';
import { toggled } from '../../../toggled';
import type { Action } from '../campaign/play';
import { isWorthAsking, QuestionFields, Questions } from './questions';
import { ResultField, results } from './result-field';

const PreviewOutcome = graphql(
  `
    query PreviewMandalorianOutcome($campaignId: ID!, $action: MandalorianAction!) {
      preview: previewMandalorian(campaignId: $campaignId, action: $action) {
        prospects {
          ...QuestionFields
        }
      }
    }
  `,
  [QuestionFields],
);

type Outcome = Schema<'MissionOutcome'>;

interface OutcomeSheetProps {
  /** Without a campaign there is nothing to preview, and the report asks the questions instead. */
  campaignId: string | undefined;
  draftName: string;
  actionOf: (outcome: Outcome) => Action;
  file: Command<unknown, Outcome>;
  onClose: () => void;
}

export function OutcomeSheet({ campaignId = '', draftName, actionOf, file, onClose }: OutcomeSheetProps): ReactNode {
  const t = useTranslations('mandalorian.outcome');
  const [result, setResult] = useDraft(`${draftName}/result`, isOneOf(results), 'WON');
  const [ticked, setTicked] = useDraft(`${draftName}/claims`, isTextList, []);
  const [{ data, fetching }] = useQuery({
    query: PreviewOutcome,
    variables: { campaignId, action: actionOf({ result }) },
    pause: !campaignId,
  });
  const questions = data?.preview.prospects.filter(isWorthAsking) ?? [];
  const claims = ticked.filter((id) => questions.some(({ challenge }) => challenge.id === id));

  return (
    <FormSheet
      title={t('title')}
      submit={t('file')}
      command={{ ...file, pending: file.pending || fetching }}
      onClose={onClose}
      onSubmit={() => file.send({ result, claims })}
    >
      <ResultField chosen={result} onChange={setResult} />
      <Questions questions={questions} claims={claims} onToggle={(id) => setTicked(toggled(ticked, id))} />
    </FormSheet>
  );
}
