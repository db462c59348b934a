import { type ReactNode, useState } from 'react';
import { Navigate, useParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../api/membership';
import { useCommand } from '../../api/use-command';
import { useLiveQuery } from '../../api/use-live-query';
import { type CampaignHead, useCampaignHead } from '../../components/campaign/campaign-head';
import { momentIn, timelinePath } from '../../navigation/paths';
import { BottomBar, Button, ErrorNote, Loaded, Screen, TextField } from '../../ui';
import { ActionPicker } from './action-picker';
import { Consequences, MedalWarnings } from './consequences';
import { type AmendmentDraft, useAmendmentDraft } from './draft';
import { amendMutation, previewQuery } from './operations';
import { Edits, Refusals } from './steps';

export default function AmendScreen(): ReactNode {
  return <Loaded answer={useCampaignHead()}>{({ campaign }) => <Amend campaign={campaign} />}</Loaded>;
}

function Amend({ campaign }: { campaign: CampaignHead }): ReactNode {
  const { how, moment } = useParams();
  const { canWrite } = useMembership();
  const draft = useAmendmentDraft(campaign.id);
  if (!canWrite || (!how && draft.amendment.edits.length === 0))
    return <Navigate replace to={timelinePath(campaign.id)} />;
  if (!how) return <Review key={JSON.stringify(draft.amendment)} campaign={campaign} draft={draft} />;
  const target = {
    how: how === 'replace' ? 'REPLACE' : 'INSERT_AFTER',
    moment: momentIn(moment) ?? 1,
  } as const;
  return <ActionPicker campaign={campaign} target={target} />;
}

/** Its key is the draft, so that it never shows the preview of other edits than those it would apply. */
function Review({ campaign, draft }: { campaign: CampaignHead; draft: AmendmentDraft }): ReactNode {
  const t = useTranslations();

  const asked = { campaignId: campaign.id, ...draft.amendment };

  const answer = useLiveQuery(previewQuery(campaign.game), asked);
  const amend = useCommand(amendMutation(campaign.game), asked);
  const [note, setNote] = useState('');

  const preview = answer.data?.preview;
  const steps = preview?.steps ?? [];
  const refused = steps.filter(({ edit, refusal }) => edit === null && refusal);
  const fits = preview && !steps.some(({ edit, refusal }) => edit !== null && refusal);
  const ready = amend.unconfirmed === true || fits;
  const lists = { campaignId: campaign.id, draft };

  function apply(): void {
    amend.send({ ...asked, expectedVersion: (preview ?? campaign).version, note: note.trim() || null }, draft.discard);
  }

  return (
    <Screen
      narrow
      title={t('timeline.amend.title')}
      back={{ to: timelinePath(campaign.id), label: t('campaign.timeline') }}
    >
      <p className="lead">{t(amend.unconfirmed ? 'timeline.amend.unconfirmed' : 'timeline.amend.lead')}</p>
      {preview && <MedalWarnings preview={preview} />}
      <Edits {...lists} steps={steps} />
      <Refusals {...lists} steps={refused} overridden={preview?.overridden ?? 0} />
      {!amend.pending && !amend.unconfirmed && (
        <Loaded answer={answer}>{(data) => <Consequences preview={data.preview} />}</Loaded>
      )}
      <TextField label={t('timeline.amend.note')} value={note} onChange={setNote} disabled={amend.unconfirmed} />
      <BottomBar>
        <ErrorNote error={amend.error} />
        <div className="pair">
          <Button onClick={draft.discard}>{t('timeline.amend.discard')}</Button>
          <Button
            tone={refused.length > 0 ? 'danger' : 'primary'}
            disabled={!ready}
            waiting={amend.pending}
            onClick={apply}
          >
            {t('timeline.amend.apply', { count: refused.length })}
          </Button>
        </div>
      </BottomBar>
    </Screen>
  );
}
