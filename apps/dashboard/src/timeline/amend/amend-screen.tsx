import { type ReactNode, useState } from 'react';
import { Navigate, useParams } from 'react-router';
import type { TypedDocumentNode } from 'urql';
import { useTranslations } from 'use-intl';
import { type CampaignHead, useCampaignHead } from '../../campaign/campaign-head';
import { useMembership } from '../../frame/membership';
import { partsOf } from '../../games/games';
import { useCommand } from '../../graphql/use-command';
import { useLiveQuery } from '../../graphql/use-live-query';
import { Button } from '../../look/button';
import { TextField } from '../../look/fields';
import { Loaded, Problem } from '../../look/loaded';
import { Dock, Screen } from '../../look/screen';
import { momentIn, timelinePath } from '../../paths';
import { ActionPicker } from './action-picker';
import { Consequences, MedalWarnings } from './consequences';
import { type Draft, useAmendmentDraft } from './draft';
import type { Preview, Proposal } from './preview';
import { Edits, Refusals } from './steps';

type Asked = Proposal & { campaignId: string };

type PreviewQuery = TypedDocumentNode<{ preview: Preview }, Asked>;
type AmendMutation = TypedDocumentNode<
  object,
  Asked & { expectedVersion: number; note: string | null; commandId?: string | null }
>;

export default function AmendScreen(): ReactNode {
  return <Loaded answer={useCampaignHead()}>{({ campaign }) => <Amend campaign={campaign} />}</Loaded>;
}

function Amend({ campaign }: { campaign: CampaignHead }): ReactNode {
  const { how, moment } = useParams();
  const { canWrite } = useMembership();
  const draft = useAmendmentDraft(campaign.id);
  if (!canWrite || (!how && draft.proposal.edits.length === 0))
    return <Navigate replace to={timelinePath(campaign.id)} />;
  if (!how) return <Review key={JSON.stringify(draft.proposal)} campaign={campaign} draft={draft} />;
  const spot = {
    how: how === 'replace' ? 'REPLACE' : 'INSERT_AFTER',
    moment: momentIn(moment) ?? 1,
  } as const;
  return <ActionPicker campaign={campaign} spot={spot} />;
}

/** Its key is the draft, so that it never shows the preview of other edits than those it would apply. */
function Review({ campaign, draft }: { campaign: CampaignHead; draft: Draft }): ReactNode {
  const t = useTranslations();
  const { amending } = partsOf(campaign.game);
  const asked = { campaignId: campaign.id, ...draft.proposal };
  const [query, mutation]: [PreviewQuery, AmendMutation] = [amending.preview, amending.amend];
  const answer = useLiveQuery(query, asked);
  const amend = useCommand(mutation, asked);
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
      <Dock>
        <Problem error={amend.error} />
        <div className="pair">
          <Button onClick={draft.discard}>{t('timeline.amend.discard')}</Button>
          <Button tone={refused.length > 0 ? 'danger' : 'primary'} disabled={!ready || amend.pending} onClick={apply}>
            {t('timeline.amend.apply', { count: refused.length })}
          </Button>
        </div>
      </Dock>
    </Screen>
  );
}
