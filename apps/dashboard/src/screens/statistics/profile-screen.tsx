import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Schema } from '../../api/graphql';
import { useLiveQuery } from '../../api/use-live-query';
import { Empty, Loaded, Section } from '../../ui';
import { BriefView } from './answers';
import { useViewTitle, winsOf } from './breakdown';
import { InnerScreen, WithView } from './inner-screen';
import type { Terms } from './terms';
import { Totals, TotalsTable } from './totals';
import { useVariables, type View, viewOf } from './view';

/** The page of a person, or of a character. */
export default function ProfileScreen(): ReactNode {
  return <WithView Content={Profile} />;
}

function Profile({ terms, view }: { terms: Terms; view: View }): ReactNode {
  const t = useTranslations('statistics');
  const { person, filter } = view;
  const name = person
    ? terms.people.find(({ key }) => key === person.toLowerCase())?.label
    : terms.subjects.find(({ id }) => id === filter?.subject)?.name;
  return (
    <InnerScreen title={name ?? t('profile.nobody')}>
      {name ? <Figures key={name} {...{ terms, view, name }} /> : <Empty>{t('unknown', { of: 'PERSON' })}</Empty>}
    </InnerScreen>
  );
}

function Figures({ terms, view, name }: { terms: Terms; view: View; name: string }): ReactNode {
  const t = useTranslations('statistics');
  const titleOf = useViewTitle();
  const { squadId, game, filter, person } = useVariables(terms, view);
  const answer = useLiveQuery(Totals, { squadId, game, filter, person });
  const partner = person ? 'CHARACTER' : 'PERSON';

  function chart(measure: Schema<'Measure'>, by: Schema<'Grouping'>): ReactNode {
    const pair = viewOf(terms, measure, by);
    return pair && <BriefView title={titleOf(pair)} terms={terms} view={{ ...pair, filter: view.filter, person }} />;
  }

  return (
    <div className="columns">
      <div>
        <Section title={t('totals')}>
          <Loaded answer={answer}>
            {({ squad: totals }) => {
              const [rate] = totals.WIN_RATE;
              return (
                <>
                  {rate && (
                    <p className="answer">{t('profile.record', { name, won: winsOf(rate), games: rate.games })}</p>
                  )}
                  <TotalsTable terms={terms} columns={[{ key: name, totals }]} />
                </>
              );
            }}
          </Loaded>
        </Section>
        {chart('WIN_RATE', partner)}
        {chart('WOUNDS', partner)}
        {chart('ALARMS', 'CAUSE')}
      </div>
      <div>
        {chart('WIN_RATE', 'MISSION')}
        {chart('WIN_RATE', 'TEAM_SIZE')}
        {chart('PLAYS', 'MONTH')}
      </div>
    </div>
  );
}
