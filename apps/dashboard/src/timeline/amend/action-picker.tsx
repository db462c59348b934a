import { type ReactNode, Suspense } from 'react';
import { useNavigate } from 'react-router';
import type { TypedDocumentNode } from 'urql';
import { useTranslations } from 'use-intl';
import type { CampaignHead } from '../../campaign/campaign-head';
import { partsOf } from '../../games/games';
import { graphql } from '../../graphql/graphql';
import { useLiveQuery } from '../../graphql/use-live-query';
import { Button } from '../../look/button';
import { Empty, Loaded, Loading } from '../../look/loaded';
import { Screen } from '../../look/screen';
import { amendPath, momentPath, type Spot } from '../../paths';
import { ControlsProvider } from '../../table/controls-provider';
import { type ActionValue, menusOf } from '../../table/menus';
import { useAmendmentDraft } from './draft';
import { PastOptions } from './past-options';
import type { Proposal, SpotState } from './preview';

const Summary = graphql(`
  query Summary($campaignId: ID!, $moment: Int!) {
    campaign(id: $campaignId) {
      id
      moment(number: $moment) {
        number
        parent
        span
        summary
      }
      audits(at: $moment) {
        claim {
          number
        }
        challenge {
          id
          title
        }
      }
    }
  }
`);

type SpotQuery = TypedDocumentNode<
  { preview: Record<'stateBefore' | 'stateAfter', SpotState | null> },
  Proposal & { campaignId: string; moment: number }
>;

/** Offers what could have been played at a past moment, with the draft's other edits in place. */
export function ActionPicker({ campaign, spot: { how, moment } }: { campaign: CampaignHead; spot: Spot }): ReactNode {
  const t = useTranslations();
  const navigate = useNavigate();
  const draft = useAmendmentDraft(campaign.id);
  const { spot, Forms } = partsOf(campaign.game).amending;
  const query: SpotQuery = spot;
  const asked = { campaignId: campaign.id, ...draft.proposal, moment };
  const answer = useLiveQuery(query, asked);
  const logged = useLiveQuery(Summary, { campaignId: campaign.id, moment }, { lasting: true });
  const summary = logged.data?.campaign.moment.summary;

  function pick(action: ActionValue): void {
    draft.add({ how, moment, action });
    void navigate(amendPath(campaign.id), { replace: true });
  }

  const play = { send: pick, pending: false, busy: false, error: undefined, waiting: [] };
  return (
    <Screen
      narrow
      title={t(`timeline.amend.ask.${how}`)}
      back={{ to: momentPath(campaign.id, moment), label: t('campaign.timeline') }}
    >
      <p className="lead">{summary && t(`timeline.amend.where.${how}`, { number: moment, summary })}</p>
      <Loaded
        answer={{
          data: answer.data && logged.data && { ...answer.data, ...logged.data },
          error: answer.error ?? logged.error,
        }}
      >
        {({
          preview,
          campaign: {
            moment: { parent, span },
            audits,
          },
        }) => {
          const options = (how === 'REPLACE' ? preview.stateBefore : preview.stateAfter)?.options ?? [];
          const menus = menusOf(options);
          const named = options.flatMap(({ actor, actorName }) =>
            actor && actorName ? { id: actor, name: actorName } : [],
          );
          const actors = named.filter(({ id }, index) => named.findIndex((it) => it.id === id) === index);
          const claims = audits.flatMap(({ claim, challenge }) => (claim?.number === moment ? challenge : []));
          return (
            <ControlsProvider play={play} menus={menus} actors={actors} destructive={[]}>
              <Suspense fallback={<Loading />}>
                <Forms
                  key={`${how}/${moment}`}
                  asked={asked}
                  replaced={how === 'REPLACE' ? { parent, span, claims } : undefined}
                  options={
                    menus.length > 0 ? (
                      <PastOptions menus={menus} actors={actors} />
                    ) : (
                      <Empty>{t('timeline.amend.noOptions')}</Empty>
                    )
                  }
                />
              </Suspense>
              {how !== 'REPLACE' && menus.length > 0 && (
                <Button icon="box" onClick={() => pick({ adoptBox: true })}>
                  {t('box.update.adopt')}
                </Button>
              )}
            </ControlsProvider>
          );
        }}
      </Loaded>
    </Screen>
  );
}
