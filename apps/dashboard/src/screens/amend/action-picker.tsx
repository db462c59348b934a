import { type ReactNode, Suspense } from 'react';
import { useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useLiveQuery } from '../../api/use-live-query';
import type { CampaignHead } from '../../components/campaign/campaign-head';
import { ControlsProvider } from '../../components/table/controls-provider';
import { type ActionValue, menusOf } from '../../components/table/menus';
import { partsOf } from '../../games/registry/parts';
import { amendPath, type EditTarget, momentPath } from '../../navigation/paths';
import { Button, Empty, Loaded, Loading, Screen } from '../../ui';
import { useAmendmentDraft } from './draft';
import { pastOptionsQuery } from './operations';
import { PastOptions } from './past-options';

const Summary = graphql(`
  query Summary($campaignId: ID!, $moment: Int!) {
    campaign(id: $campaignId) {
      moment(number: $moment) {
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

/** Offers what could have been played at a past moment, with the draft's other edits in place. */
export function ActionPicker({
  campaign,
  target: { how, moment },
}: {
  campaign: CampaignHead;
  target: EditTarget;
}): ReactNode {
  const t = useTranslations();
  const navigate = useNavigate();
  const draft = useAmendmentDraft(campaign.id);
  const { AmendForms } = partsOf(campaign.game);
  const asked = { campaignId: campaign.id, ...draft.amendment, moment };
  const answer = useLiveQuery(pastOptionsQuery(campaign.game), asked);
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
        {({ preview, campaign: { moment: replaced, audits } }) => {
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
                <AmendForms
                  key={`${how}/${moment}`}
                  asked={asked}
                  replaced={how === 'REPLACE' ? { ...replaced, claims } : undefined}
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
