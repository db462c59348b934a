import './timeline.css';
import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { type CampaignHead, useCampaignHead } from '../campaign/campaign-head';
import { UndoRedo } from '../campaign/undo-redo';
import { useMembership } from '../frame/membership';
import { usePages } from '../graphql/use-pages';
import { Button } from '../look/button';
import { Loaded } from '../look/loaded';
import { Dock, Screen, Section } from '../look/screen';
import { campaignPath } from '../paths';
import { Branch } from './branch';
import { MomentCard } from './moment-card';
import { MomentList } from './moment-list';
import { readMoments } from './moments';
import { Scrubber } from './scrubber';
import { treeOf } from './tree';

export default function TimelineScreen(): ReactNode {
  return <Loaded answer={useCampaignHead()}>{({ campaign }) => <Timeline campaign={campaign} />}</Loaded>;
}

function Timeline({ campaign }: { campaign: CampaignHead }): ReactNode {
  const t = useTranslations();
  const { canWrite } = useMembership();
  const shown = Number.parseInt(useParams().moment ?? '') || campaign.head.number;
  // The slider spans the whole line that counts, and playing never stalls at the end of a page.
  const pages = usePages(readMoments, campaign.id, Math.max(shown, campaign.head.number) + 1);
  const moments = pages.data?.nodes ?? [];
  const tree = treeOf(moments);

  // Scrubbing back from a branch passes the fork; the branch stays under the slider until another moment is picked.
  const [picked, setPicked] = useState(shown);
  const lineOf = (number: number): number[] =>
    moments.flatMap((it) => (it.number === number ? tree.lineThrough(it) : [])).map((it) => it.number);
  const pickedLine = lineOf(picked);
  const line = pickedLine.includes(shown) ? pickedLine : lineOf(shown);

  return (
    <Screen title={t('campaign.timeline')} back={{ to: campaignPath(campaign.id), label: campaign.name }}>
      <div className="columns">
        <div>
          <MomentCard campaign={campaign} number={shown} />
        </div>
        <div>
          <Section title={t('timeline.moments')}>
            <Loaded answer={pages}>
              {({ nodes: [first], hasMore }) => (
                <MomentList shown={shown}>
                  {first && <Branch from={first} view={{ tree, campaign, shown, onPick: setPicked }} />}
                  {hasMore && <Button onClick={pages.showMore}>{t('timeline.later')}</Button>}
                </MomentList>
              )}
            </Loaded>
            {canWrite && !campaign.archived && <UndoRedo campaign={campaign} />}
          </Section>
        </div>
      </div>
      <Dock>
        <Scrubber campaignId={campaign.id} line={line} shown={shown} />
      </Dock>
    </Screen>
  );
}
