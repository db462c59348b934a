import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { graphql, type ResultOf } from '../../api/graphql';
import { useLiveQuery } from '../../api/use-live-query';
import { usePages } from '../../api/use-pages';
import type { CampaignHead } from '../../components/campaign/campaign-head';
import { momentPath } from '../../navigation/paths';
import { Button, Loaded, Section, Stamp } from '../../ui';
import { type Lane, lanesOf } from './branch-layout';

const Branches = graphql(`
  query Branches($id: ID!, $first: Int!, $after: String) {
    campaign(id: $id) {
      branches(first: $first, after: $after) {
        edges {
          node {
            trunk
            first {
              number
              depth
            }
            tip {
              number
              depth
              summary
              counts
            }
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);

const HeadBranch = graphql(`
  query HeadBranch($id: ID!) {
    campaign(id: $id) {
      head {
        depth
        branch {
          first {
            number
          }
        }
      }
    }
  }
`);

type Branch = ResultOf<typeof Branches>['campaign']['branches']['edges'][number]['node'];

/** Nothing while the game is one line with its head at the end. */
export function BranchTree({ campaign, shownTip }: { campaign: CampaignHead; shownTip: number }): ReactNode {
  const t = useTranslations('timeline');
  const pages = usePages(Branches, { id: campaign.id }, (data) => data.campaign.branches);
  const head = useLiveQuery(HeadBranch, { id: campaign.id }).data?.campaign.head;
  if (!head || pages.data?.nodes.every(({ tip }) => tip.counts)) return null;

  return (
    <Section title={t('branches')}>
      <Loaded answer={pages}>
        {({ nodes, hasMore }) => {
          const lanes = lanesOf(nodes, { branch: head.branch.first.number, depth: head.depth });
          return (
            <>
              <div className="branch-tree">
                <Drawing lanes={lanes} headBranch={head.branch.first.number} />
                <ol>
                  {lanes.map(({ branch: { first, tip } }) => (
                    <li key={first.number}>
                      <Link to={momentPath(campaign.id, tip.number)} aria-current={tip.number === shownTip}>
                        <span className="moment-words" dir="auto">
                          <b>{tip.number}</b> {tip.summary}
                        </span>
                        {tip.counts ? <Stamp tone="accent">{t('now')}</Stamp> : <Stamp>{t('undone')}</Stamp>}
                      </Link>
                    </li>
                  ))}
                </ol>
              </div>
              {hasMore && <Button onClick={pages.showMore}>{t('moreBranches')}</Button>}
            </>
          );
        }}
      </Loaded>
    </Section>
  );
}

function Drawing({ lanes, headBranch }: { lanes: Lane<Branch>[]; headBranch: number }): ReactNode {
  const x = (place: number): string => `${10 + place * 78}%`;
  const y = (row: number): string => `${((row + 0.5) / lanes.length) * 100}%`;
  const strokes = (counting: boolean): ReactNode =>
    lanes.map(({ branch, above, start, end, counted }, row) => {
      const until = counting ? counted : end;
      if (until === null) return null;
      const dot = !counting || branch.first.number === headBranch;
      return (
        <g key={branch.first.number} data-counts={counting}>
          {above !== null && <line x1={x(start)} y1={y(above)} x2={x(start)} y2={y(row)} />}
          <line x1={x(start)} y1={y(row)} x2={x(until)} y2={y(row)} />
          {dot && <circle cx={x(until)} cy={y(row)} r={counting ? 6 : 4.5} />}
        </g>
      );
    });
  return (
    <svg aria-hidden>
      {strokes(false)}
      {strokes(true)}
    </svg>
  );
}
