import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { usePages } from '../../api/use-pages';
import { campaignPath } from '../../navigation/paths';
import { Button, Caption, Empty, Loaded, RowLink, useDay } from '../../ui';
import { ResultStamp } from './result-stamp';

const Plays = graphql(`
  query ImportedPlays($id: ID!, $first: Int!, $after: String) {
    squad(id: $id) {
      campaigns(first: $first, after: $after, imported: true) {
        edges {
          node {
            id
            playedOn
            imported {
              missionName
              result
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

export function ImportedPlays(): ReactNode {
  const t = useTranslations('transfer');
  const day = useDay();
  const plays = usePages(Plays, { id: useMembership().squadId }, ({ squad }) => squad.campaigns);
  return (
    <Loaded answer={plays}>
      {({ nodes, hasMore }) =>
        nodes.length === 0 ? (
          <Empty>{t('imported.none')}</Empty>
        ) : (
          <>
            <ul className="rows">
              {nodes.map(({ id, playedOn, imported }) => (
                <RowLink key={id} to={campaignPath(id)}>
                  <Caption title={imported?.missionName} detail={day(playedOn)} />
                  {imported && <ResultStamp result={imported.result} />}
                </RowLink>
              ))}
            </ul>
            {hasMore && <Button onClick={plays.showMore}>{t('more')}</Button>}
          </>
        )
      }
    </Loaded>
  );
}
