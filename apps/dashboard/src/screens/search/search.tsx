import '../../components/moments/timeline.css';
import type { ReactNode } from 'react';
import type { TypedDocumentNode } from 'urql';
import { useTranslations } from 'use-intl';
import { graphql, type ResultOf, type Schema } from '../../api/graphql';
import { usePages } from '../../api/use-pages';
import { Byline } from '../../components/moments/byline';
import { momentPath } from '../../navigation/paths';
import { Button, Caption, Empty, Loaded, RowLink, Section } from '../../ui';
import { useFilterChoices } from './choices';
import { filterOf, useSearchFilter } from './filter';
import { FilterFields, type Places } from './filter-fields';

export const FoundFields = graphql(`
  fragment FoundFields on MomentConnection {
    edges {
      node {
        number
        summary
        spanName
        turn
        at
        by {
          name
        }
        campaign {
          id
        }
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
`);

type SearchQuery = TypedDocumentNode<
  { searched: { moments: ResultOf<typeof FoundFields> } },
  { id: string; game: Schema<'GameId'>; filter: Schema<'MomentFilter'>; first: number }
>;

interface SearchProps {
  game: Schema<'GameId'>;
  /** Of the campaign or the squad that `query` looks through. */
  id: string;
  query: SearchQuery;
  places: Places;
}

export function Search({ game, id, query, places }: SearchProps): ReactNode {
  const [asked, setAsked] = useSearchFilter();
  return (
    <Loaded answer={useFilterChoices(game)}>
      {(choices) => (
        <>
          <FilterFields game={game} choices={{ ...choices, places }} asked={asked} onChange={setAsked} />
          <Results key={JSON.stringify(asked)} {...{ game, id, query }} filter={filterOf(asked, choices.kinds)} />
        </>
      )}
    </Loaded>
  );
}

function Results({ query, ...variables }: Omit<SearchProps, 'places'> & { filter: Schema<'MomentFilter'> }): ReactNode {
  return <FoundMoments pages={usePages(query, variables, ({ searched }) => searched.moments)} />;
}

type FoundMoment = ResultOf<typeof FoundFields>['edges'][number]['node'];

export function FoundMoments({
  pages,
}: {
  pages: ReturnType<typeof usePages<unknown, object, FoundMoment>>;
}): ReactNode {
  const t = useTranslations('timeline');
  return (
    <Section title={t('search.found', { count: pages.data?.nodes.length ?? 0, more: String(!!pages.data?.hasMore) })}>
      <Loaded answer={pages}>
        {({ nodes, hasMore }) => (
          <>
            {nodes.length === 0 && <Empty>{t('search.none')}</Empty>}
            {nodes.length > 0 && (
              <ul className="rows">
                {nodes.map((moment) => (
                  <RowLink
                    key={`${moment.campaign.id} ${moment.number}`}
                    to={momentPath(moment.campaign.id, moment.number)}
                  >
                    <Caption title={moment.summary} detail={<Byline moment={moment} />} />
                  </RowLink>
                ))}
              </ul>
            )}
            {hasMore && <Button onClick={pages.showMore}>{t('search.more')}</Button>}
          </>
        )}
      </Loaded>
    </Section>
  );
}
