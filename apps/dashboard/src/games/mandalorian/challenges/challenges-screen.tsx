import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql, type ResultOf } from '../../../api/graphql';
import { useMembership } from '../../../api/membership';
import { usePages } from '../../../api/use-pages';
import { Spoiler, SpoilerScreen } from '../../../components/box/spoiler';
import { ChallengesScreen } from '../../../components/challenges/challenges-screen';
import { Button, Collapsible, Empty, Loaded, Section } from '../../../ui';
import { RunFields } from '../model/state';
import { type CampaignRun, RunRows } from './run-rows';

const Runs = graphql(
  `
    query MandalorianRuns($id: ID!, $first: Int!, $after: String) {
      squad(id: $id) {
        campaigns(first: $first, after: $after, fork: false, imported: false) {
          edges {
            node {
              id
              name
              state {
                __typename
                ... on MandalorianState {
                  runs {
                    ...RunFields
                  }
                }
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
  `,
  [RunFields],
);

const runsOf = ({ id, name, state }: Listed): CampaignRun[] =>
  'runs' in state ? state.runs.map((run) => ({ run, campaignId: id, campaignName: name })).toReversed() : [];

const ROWS_SHOWN = 3;

export default function MandalorianChallengesScreen(): ReactNode {
  return (
    <Spoiler instead={<SpoilerScreen />}>
      <ChallengesScreen>
        <div className="unprinted">
          <SquadRuns />
        </div>
      </ChallengesScreen>
    </Spoiler>
  );
}

type Listed = ResultOf<typeof Runs>['squad']['campaigns']['edges'][number]['node'];

function SquadRuns(): ReactNode {
  const t = useTranslations();
  const pages = usePages(Runs, { id: useMembership().squadId }, ({ squad }) => squad.campaigns);
  return (
    <Section title={t('mandalorian.runs.title')}>
      <Loaded answer={pages}>
        {({ nodes, hasMore }) => {
          const runs = nodes.flatMap(runsOf);
          const earlier = runs.slice(ROWS_SHOWN);
          return (
            <>
              {runs.length > 0 ? (
                <RunRows runs={runs.slice(0, ROWS_SHOWN)} />
              ) : (
                <Empty>{t('mandalorian.runs.none')}</Empty>
              )}
              {earlier.length > 0 && (
                <Collapsible title={t('squad.earlier', { count: earlier.length })}>
                  <RunRows runs={earlier} />
                </Collapsible>
              )}
              {hasMore && <Button onClick={pages.showMore}>{t('squad.older')}</Button>}
            </>
          );
        }}
      </Loaded>
    </Section>
  );
}
