import type { ReactNode } from 'react';
import { useQuery } from 'urql';
import { useTranslations } from 'use-intl';
import { graphql, type Schema } from '../../../api/graphql';
import type { Command } from '../../../api/use-command';
import { Spoiler } from '../../../components/box/spoiler';
import { toggled } from '../../../data/toggled';
import { isOneOf, isTextList } from '../../../data/type-guards';
import { useDraft } from '../../../device/use-draft';
import { FormDialog, Note } from '../../../ui';
import type { Action } from '../model/play';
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

interface OutcomeDialogProps {
  /** Without a campaign there is nothing to preview, and the report asks the questions instead. */
  campaignId: string | undefined;
  draftName: string;
  /** The key moments that saving the result confirms. */
  noted?: readonly string[];
  actionOf: (outcome: Outcome) => Action;
  submission: Command<unknown, Outcome>;
  onClose: () => void;
}

export function OutcomeDialog({
  campaignId = '',
  draftName,
  noted = [],
  actionOf,
  submission,
  onClose,
}: OutcomeDialogProps): ReactNode {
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
    <FormDialog
      title={t('title')}
      submit={t('file')}
      command={{ ...submission, pending: submission.pending || fetching }}
      onClose={onClose}
      onSubmit={() => submission.send({ result, claims })}
    >
      <ResultField chosen={result} onChange={setResult} />
      {noted.map((what) => (
        <Note key={what}>{t('noted', { what })}</Note>
      ))}
      <Spoiler instead={null}>
        <Questions questions={questions} claims={claims} onToggle={(id) => setTicked(toggled(ticked, id))} />
      </Spoiler>
    </FormDialog>
  );
}
