import { type ReactNode, Suspense } from 'react';
import { useNavigate } from 'react-router';
import type { TypedDocumentNode } from 'urql';
import { useTranslations } from 'use-intl';
import type { CampaignHead } from '../../campaign/campaign-head';
import { partsOf } from '../../games/games';
import { graphql } from '../../graphql/graphql';
import { useLiveQuery } from '../../graphql/use-live-query';
import { groupBy } from '../../group-by';
import { Empty, Loaded } from '../../look/loaded';
import { Note } from '../../look/marks';
import { Fold, Screen, Section } from '../../look/screen';
import { momentPath } from '../../paths';
import { ControlsProvider } from '../../table/controls-provider';
import { MenuButton } from '../../table/menu-button';
import { type ActionValue, type Menu, menusOf } from '../../table/menus';
import { Prompts } from '../../table/prompts';
import { amendPath, type Spot } from '../paths';
import { type Proposal, useAmendmentDraft } from './draft';
import type { SpotState } from './preview';

const Summary = graphql(`
  query Summary($campaignId: ID!, $moment: Int!) {
    campaign(id: $campaignId) {
      id
      moment(number: $moment) {
        number
        summary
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
  const { spot, Forms, formsSetUp } = partsOf(campaign.game).amending;
  const query: SpotQuery = spot;
  const asked = { campaignId: campaign.id, ...draft.proposal, moment };
  const answer = useLiveQuery(query, asked);
  const summary = useLiveQuery(Summary, { campaignId: campaign.id, moment }).data?.campaign.moment.summary;

  function pick(action: ActionValue): void {
    draft.add({ how, moment, action });
    void navigate(amendPath(campaign.id), { replace: true });
  }

  return (
    <Screen
      narrow
      title={t(`timeline.amend.ask.${how}`)}
      back={{ to: momentPath(campaign.id, moment), label: t('campaign.timeline') }}
    >
      <p className="lead">{summary && t(`timeline.amend.where.${how}`, { number: moment, summary })}</p>
      <Loaded answer={answer}>
        {({ preview }) => {
          const state = how === 'REPLACE' ? preview.stateBefore : preview.stateAfter;
          return state && (state.options.length > 0 || formsSetUp) ? (
            <Options options={state.options} onPick={pick}>
              <Suspense>
                <Forms key={`${how}/${moment}`} how={how} asked={asked} />
              </Suspense>
            </Options>
          ) : (
            <Empty>{t('timeline.amend.noOptions')}</Empty>
          );
        }}
      </Loaded>
    </Screen>
  );
}

function Options({
  options,
  onPick,
  children,
}: {
  options: SpotState['options'];
  onPick: (action: ActionValue) => void;
  children: ReactNode;
}): ReactNode {
  const t = useTranslations('timeline.amend');
  const actors = options.flatMap(({ actor, actorName }) => (actor && actorName ? { id: actor, name: actorName } : []));
  const menus = menusOf(options);
  const isSecret = (menu: Menu): boolean => menu.options.some(({ secret }) => secret !== null);
  const open = menus.filter((menu) => !isSecret(menu));
  const play = { send: onPick, pending: false, busy: false, error: undefined, waiting: [] };
  const buttons = (some: Menu[]): ReactNode => (
    <div className="options">
      {some.map((menu) => (
        <MenuButton key={menu.key} menu={menu} />
      ))}
    </div>
  );

  return (
    <ControlsProvider play={play} menus={menus} actors={actors} destructive={[]}>
      {menus.length > 0 && menus.every(({ prompted }) => prompted) && <Note>{t('waiting')}</Note>}
      <Prompts menus={open.filter(({ prompted }) => prompted)} />
      {menus.some(isSecret) && <Fold title={t('secret')}>{buttons(menus.filter(isSecret))}</Fold>}
      {[
        ...groupBy(
          open.filter(({ prompted }) => !prompted),
          ({ actor }) => actor,
        ),
      ].map(([actor, own]) => (
        <Section key={actor} title={actors.find(({ id }) => id === actor)?.name ?? t('table')}>
          {buttons(own)}
        </Section>
      ))}
      {children}
    </ControlsProvider>
  );
}
