import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useClient } from 'urql';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../api/membership';
import { IN_PLACE } from '../../navigation/in-place';
import { Collapsible } from '../../ui';
import { FilterFields, Select } from '../search/filter-fields';
import { Breakdown, useViewTitle } from './breakdown';
import { askBreakdownCsv, CsvButton } from './csv-button';
import { InnerScreen, WithView } from './inner-screen';
import type { Terms } from './terms';
import { paramsOf, useStatisticsPath, useVariables, type View } from './view';
import { ViewFields } from './view-fields';

export default function ViewScreen(): ReactNode {
  return <WithView Content={AnyView} />;
}

const named = ({ key, label }: { key: string; label: string }): { id: string; name: string } => ({
  id: key,
  name: label,
});

function AnyView({ terms, view }: { terms: Terms; view: View }): ReactNode {
  const t = useTranslations('statistics.view');
  const [navigate, pathOf, title] = [useNavigate(), useStatisticsPath(), useViewTitle()(view)];
  const [client, variables, { squadName }] = [useClient(), useVariables(terms, view), useMembership()];
  const { filter = {}, person = '' } = view;
  const nameIn = (options: readonly { id: string; name: string }[], id = ''): string | undefined =>
    options.find((option) => option.id === id)?.name;
  const [people, places] = [terms.people.map(named), terms.missions.map(named)];
  const filters = [
    nameIn(people, person.toLowerCase()),
    nameIn(terms.kinds, filter.kind),
    nameIn(terms.subjects, filter.subject),
    nameIn(places, filter.place),
    filter.player && t('loggedBy', { name: nameIn(terms.players, filter.player) ?? '' }),
    filter.turn && t('turn', { turn: filter.turn }),
    (filter.since ?? filter.until) && `${filter.since ?? '…'} – ${filter.until ?? '…'}`,
  ].filter(Boolean);
  const show = (changed: View): void => void navigate(pathOf('view', paramsOf(changed)), IN_PLACE);

  return (
    <InnerScreen narrow title={title}>
      <div className="stack">
        <ViewFields {...{ terms, view }} onChange={show} />
        <Collapsible title={t('filters', { count: filters.length, filters: filters.join(', ') })}>
          <Select
            label={t('person')}
            options={people}
            value={person.toLowerCase()}
            onChange={(key) => show({ ...view, person: key })}
          />
          <FilterFields
            game={variables.game}
            choices={{ ...terms, places: { field: 'place', options: places } }}
            asked={filter}
            onChange={(changed) => show({ ...view, filter: changed })}
          />
        </Collapsible>
      </div>
      <div className="stack">
        {/* Until the new rows come, the old ones would be shown under the new measure. */}
        <Breakdown key={JSON.stringify(variables)} {...{ terms, view }} />
        <CsvButton name={`${squadName} ${title}`} ask={() => [askBreakdownCsv(client, variables)]} />
      </div>
    </InnerScreen>
  );
}
