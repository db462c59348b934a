import '../../components/moments/timeline.css';
import { type ReactNode, type Ref, useRef } from 'react';
import { Link, useParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../api/membership';
import { type CampaignHead, isSetUp, useCampaignHead } from '../../components/campaign/campaign-head';
import { UndoRedo } from '../../components/campaign/undo-redo';
import { overviews } from '../../games/registry/overviews';
import { amendPath, campaignPath, momentIn, searchPath } from '../../navigation/paths';
import { BottomBar, Button, ButtonLink, Loaded, Screen, Section } from '../../ui';
import { useAmendmentDraft } from '../amend/draft';
import { BranchTree } from './branch-tree';
import { type CampaignAtMoment, useCampaignAtMoment, useLineEnd } from './campaign-at-moment';
import { MomentCard } from './moment-card';
import { MomentList } from './moment-list';
import { Scrubber } from './scrubber';
import { VerdictsByThen } from './verdicts-by-then';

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
      kind="timeline"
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
  const { moment, state } = shown;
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
          <VerdictsByThen campaign={campaign} shown={shown} />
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
