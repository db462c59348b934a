import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useLiveQuery } from '../../api/use-live-query';
import { usePages } from '../../api/use-pages';
import { ButtonLink, Screen } from '../../ui';
import { FoundFields, FoundMoments } from '../search/search';
import { BreakdownRows, useFigure, useViewTitle } from './breakdown';
import { WithView } from './inner-screen';
import { subjectOf, type Terms } from './terms';
import { paramsOf, useStatisticsPath, useVariables, type View } from './view';

const BehindRow = graphql(
  `
    query BehindRow(
      $squadId: ID!
      $game: GameId!
      $measure: Measure!
      $by: Grouping!
      $filter: MomentFilter
      $person: String
      $key: ID!
      $first: Int!
      $after: String
    ) {
      squad(id: $squadId) {
        breakdownMoments(
          game: $game
          measure: $measure
          by: $by
          filter: $filter
          person: $person
          key: $key
          first: $first
          after: $after
        ) {
          ...FoundFields
        }
      }
    }
  `,
  [FoundFields],
);

export default function EntriesScreen(): ReactNode {
  return <WithView Content={Entries} />;
}

/** The entries behind one bar. */
function Entries({ terms, view }: { terms: Terms; view: View }): ReactNode {
  const t = useTranslations('statistics');
  const [pathOf, figureOf, title] = [useStatisticsPath(), useFigure(), useViewTitle()(view)];
  const [variables, key] = [useVariables(terms, view), useSearchParams()[0].get('row') ?? ''];
  const row = useLiveQuery(BreakdownRows, variables).data?.squad.rows.find((each) => each.key === key);
  const pages = usePages(BehindRow, { ...variables, key }, ({ squad }) => squad.breakdownMoments);
  const profile =
    (view.grouping.id === 'PERSON' && pathOf('person', { person: key })) ||
    (view.grouping.id === 'CHARACTER' && pathOf('character', { subject: subjectOf(key) }));

  return (
    <Screen narrow title={row?.label ?? view.measure.name} back={{ to: pathOf('view', paramsOf(view)), label: title }}>
      {row && <p className="lead">{t('entries', { measure: view.measure.name, figure: figureOf(view, row) })}</p>}
      <FoundMoments pages={pages} />
      {row && profile && (
        <ButtonLink icon="chart" to={profile}>
          {t('profile.open', { name: row.label })}
        </ButtonLink>
      )}
    </Screen>
  );
}
