import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { useLiveQuery } from '../../api/use-live-query';
import { usePages } from '../../api/use-pages';
import { campaignPath, completePath } from '../../navigation/paths';
import { Button, ButtonLink, Caption, Empty, Loaded, RowLink, useDay } from '../../ui';
import { ResultStamp } from './result-stamp';

const Plays = graphql(`
  query ImportedPlays($id: ID!, $first: Int!, $after: String) {
    squad(id: $id) {
      importedPlays(first: $first, after: $after) {
        edges {
          node {
            id
            givenName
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

const Incomplete = graphql(`
  query IncompleteCount($id: ID!) {
    squad(id: $id) {
      importedPlays(first: 0, incomplete: true) {
        totalCount
      }
    }
  }
`);

function CompleteLink(): ReactNode {
  const t = useTranslations('transfer.complete');
  const { squadId, canWrite } = useMembership();
  const count = useLiveQuery(Incomplete, { id: squadId }).data?.squad.importedPlays.totalCount ?? 0;
  if (!canWrite || count === 0) return null;
  return (
    <ButtonLink icon="pencil" to={completePath(squadId)}>
      {t('open', { count })}
    </ButtonLink>
  );
}

export function ImportedPlays(): ReactNode {
  const t = useTranslations('transfer');
  const day = useDay();
  const plays = usePages(Plays, { id: useMembership().squadId }, ({ squad }) => squad.importedPlays);
  return (
    <Loaded answer={plays}>
      {({ nodes, hasMore }) =>
        nodes.length === 0 ? (
          <Empty>{t('imported.none')}</Empty>
        ) : (
          <>
            <CompleteLink />
            <ul className="rows">
              {nodes.map(({ id, givenName, playedOn, imported }) => (
                <RowLink key={id} to={campaignPath(id)}>
                  <Caption title={givenName ?? imported?.missionName} detail={day(playedOn)} />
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
