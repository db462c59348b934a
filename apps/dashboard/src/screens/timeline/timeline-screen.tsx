import '../../components/moments/timeline.css';
import { type ReactNode, type Ref, useRef } from 'react';
import { Link, useParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../api/membership';
import { type CampaignHead, isSetUp, useCampaignHead } from '../../components/campaign/campaign-head';
import { UndoRedo } from '../../components/campaign/undo-redo';
import { VerdictList } from '../../components/challenges/verdicts';
import { overviews } from '../../games/registry/overviews';
import { partsOf } from '../../games/registry/parts';
import { amendPath, campaignPath, momentIn, searchPath } from '../../navigation/paths';
import { BottomBar, Button, ButtonLink, Collapsible, Empty, Loaded, Screen, Section } from '../../ui';
import { useAmendmentDraft } from '../amend/draft';
import { BranchTree } from './branch-tree';
import { type CampaignAtMoment, useCampaignAtMoment, useLineEnd } from './campaign-at-moment';
import { MomentCard } from './moment-card';
import { MomentList } from './moment-list';
import { Scrubber } from './scrubber';

/** On a phone, the list of moments lies below them. */
const VERDICTS_SHOWN = 3;

export default function TimelineScreen(): ReactNode {
  return <Loaded answer={useCampaignHead()}>{({ campaign }) => <Timeline campaign={campaign} />}</Loaded>;
}

function Timeline({ campaign }: { campaign: CampaignHead }): ReactNode {
  const t = useTranslations();
  const answer = useCampaignAtMoment(campaign.id, momentIn(useParams().moment) ?? campaign.head.number);
  const { edits } = useAmendmentDraft(campaign.id).amendment;
  const list = useRef<HTMLDivElement>(null);
  return (
    <Screen
      title={t('campaign.timeline')}
      aside={
        answer.data && (
          <Button data-jump onClick={() => list.current?.scrollIntoView()}>
            {t('timeline.moments')}
          </Button>
        )
      }
      back={{ to: campaignPath(campaign.id), label: campaign.name }}
    >
      {edits.length > 0 && (
        <ButtonLink tone="primary" icon="pencil" to={amendPath(campaign.id)}>
          {t('timeline.amend.resume', { count: edits.length })}
        </ButtonLink>
      )}
      <Loaded answer={answer}>
        {({ campaign: shown }) => <Replay campaign={campaign} shown={shown} list={list} />}
      </Loaded>
    </Screen>
  );
}

function Replay({
  campaign,
  shown,
  list,
}: {
  campaign: CampaignHead;
  shown: CampaignAtMoment;
  list: Ref<HTMLDivElement>;
}): ReactNode {
  const t = useTranslations('timeline');
  const { canWrite } = useMembership();
  const { moment, state, audits } = shown;
  const game = partsOf(campaign.game);
  const { OverviewAt } = overviews[campaign.game];
  const end = useLineEnd(shown);

  return (
    <>
      <div className="columns replay">
        <div>
          <div className="stack">
            <MomentCard campaign={campaign} moment={moment} />
            {canWrite && !campaign.archived && <UndoRedo campaign={campaign} />}
          </div>
          <Section title={t('state')}>
            <p>{state.headline}</p>
            {isSetUp(state) && <OverviewAt campaignId={campaign.id} at={moment.number} />}
          </Section>
          <Section title={t('verdicts')}>
            {audits.length > 0 ? (
              <VerdictList game={game} audits={audits.slice(0, VERDICTS_SHOWN)} brief />
            ) : (
              <Empty>{t('noVerdicts')}</Empty>
            )}
            {audits.length > VERDICTS_SHOWN && (
              <Collapsible title={t('more', { count: audits.length - VERDICTS_SHOWN })}>
                <VerdictList game={game} audits={audits.slice(VERDICTS_SHOWN)} brief />
              </Collapsible>
            )}
          </Section>
        </div>
        <div ref={list}>
          <Section title={t('moments')} aside={<Link to={searchPath(campaign.id)}>{t('search.open')}</Link>}>
            <MomentList campaign={campaign} end={end} shown={moment} />
          </Section>
          <BranchTree campaign={campaign} shownTip={end.number} />
        </div>
      </div>
      <BottomBar>
        <Scrubber campaign={campaign} end={end} shown={moment} />
      </BottomBar>
    </>
  );
}
