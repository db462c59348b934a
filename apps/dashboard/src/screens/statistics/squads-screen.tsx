import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import type { CombinedError } from 'urql';
import { useLocale, useTranslations } from 'use-intl';
import { useRevision } from '../../api/changes';
import { clientFor } from '../../api/client';
import type { ResultOf } from '../../api/graphql';
import { type Credential, credentials } from '../../device/credentials';
import { useStored } from '../../device/stored';
import { useAddressedGame } from '../../navigation/game-name';
import { IN_PLACE } from '../../navigation/in-place';
import { statisticsPath } from '../../navigation/paths';
import { Empty, ErrorNote, Loading, PickMany, Section } from '../../ui';
import { type Bar, Bars } from './bars';
import { BreakdownRows, mostOf, type Row, useFigure, useViewTitle, valueOf } from './breakdown';
import { askBreakdownCsv, CsvButton } from './csv-button';
import { InnerScreen, WithView } from './inner-screen';
import type { Terms } from './terms';
import { Totals, TotalsTable } from './totals';
import { type BreakdownVariables, paramsOf, useStatisticsPath, useVariables, type View } from './view';
import { ViewFields } from './view-fields';

const COLOURS = ['var(--accent)', 'var(--good)', 'var(--ink)', 'var(--bad)', 'var(--edge)'];

interface SquadAnswer {
  squad: Credential;
  rows: Row[];
  totals: ResultOf<typeof Totals>['squad'] | undefined;
  error: CombinedError | undefined;
}

/** The squads on this device, side by side. */
export default function SquadsScreen(): ReactNode {
  return <WithView Content={Squads} />;
}

function Squads({ terms, view }: { terms: Terms; view: View }): ReactNode {
  const t = useTranslations('statistics.squads');
  const [navigate, pathOf, variables] = [useNavigate(), useStatisticsPath(), useVariables(terms, view)];
  const all = useStored(credentials);
  const hidden = useSearchParams()[0].get('without')?.split(',') ?? [];
  const chosen = all.filter(({ squadId }) => !hidden.includes(squadId));
  const answers = useAnswers(chosen, variables);
  const answered = answers?.flatMap(({ squad, totals }) =>
    totals ? { key: squad.squadId, name: squad.name, totals } : [],
  );
  const title = useViewTitle()(view);
  function show(changed: View, ids = chosen.map(({ squadId }) => squadId)): void {
    const without = all.flatMap(({ squadId }) => (ids.includes(squadId) ? [] : squadId)).join();
    void navigate(pathOf('squads', { ...paramsOf(changed), without }), IN_PLACE);
  }

  return (
    <InnerScreen title={t('title')}>
      <div className="columns">
        <div>
          <PickMany
            legend={t('choose')}
            hint={all.length < 2 ? t('alone') : undefined}
            options={all.map(({ squadId, name }) => ({ id: squadId, name }))}
            chosen={chosen.map(({ squadId }) => squadId)}
            onChange={(ids) => show(view, ids)}
          />
          {answers?.map(
            ({ squad, error }) =>
              error && (
                <Section key={squad.squadId} title={squad.name}>
                  <ErrorNote error={error} />
                </Section>
              ),
          )}
          {answered && answered.length > 0 && <TotalsTable terms={terms} columns={answered} />}
        </div>
        <div>
          <Section title={title}>
            <ViewFields {...{ terms, view }} onChange={show} />
            {answers ? <ComparedBars {...{ view, answers }} /> : <Loading />}
            {answers && answers.some(({ totals }) => totals) && (
              <CsvButton
                name={title}
                ask={() =>
                  answers.flatMap(({ squad, totals }) =>
                    totals ? askBreakdownCsv(clientFor(squad), { ...variables, squadId: squad.squadId }) : [],
                  )
                }
              />
            )}
          </Section>
        </div>
      </div>
    </InnerScreen>
  );
}

/** Each squad is asked with its own token. One that fails does not keep the others from showing. */
function useAnswers(squads: readonly Credential[], variables: BreakdownVariables): SquadAnswer[] | undefined {
  const [revision, language] = [useRevision(), useLocale()];
  const question = JSON.stringify([squads, variables, language]);
  const [last, setLast] = useState<{ question: string; answers: SquadAnswer[] }>();

  const ask = useEffectEvent(() =>
    squads.map(async (squad): Promise<SquadAnswer> => {
      const [client, own] = [clientFor(squad), { ...variables, squadId: squad.squadId }];
      const [rows, totals] = await Promise.all([client.query(BreakdownRows, own), client.query(Totals, own)]);
      return {
        squad,
        rows: rows.data?.squad.rows ?? [],
        totals: totals.data?.squad,
        error: rows.error ?? totals.error,
      };
    }),
  );
  useEffect(() => {
    let superseded = false;
    void Promise.all(ask()).then((answers) => superseded || setLast({ question, answers }));
    return () => {
      superseded = true;
    };
  }, [question, revision]);

  return last?.question === question ? last.answers : undefined;
}

function ComparedBars({ view, answers }: { view: View; answers: readonly SquadAnswer[] }): ReactNode {
  const t = useTranslations('statistics');
  const [figureOf, { id: game, slug }] = [useFigure(), useAddressedGame()];
  const keys = [...new Set(answers.flatMap(({ rows }) => rows.map(({ key }) => key)))];
  // Team sizes, months and turns.
  if (keys.every((key) => /^[\d-]+$/.test(key))) keys.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  const bars = keys.flatMap((key) =>
    answers.flatMap(({ squad: { squadId, name }, rows }, place): Bar[] => {
      const row = rows.find((each) => each.key === key);
      if (!row) return [];
      return [
        {
          key: `${squadId} ${key}`,
          label: view.grouping.id === 'SQUAD' ? name : `${row.label} · ${name}`,
          value: valueOf(view, row),
          figure: figureOf(view, row),
          to: statisticsPath(squadId, slug, 'entries', { ...paramsOf(view), row: key }),
          colour: COLOURS[place % COLOURS.length],
        },
      ];
    }),
  );
  return bars.length > 0 ? (
    <Bars bars={bars} most={mostOf(view)} />
  ) : (
    <Empty>{t('unknown', { of: view.measure.id, game })}</Empty>
  );
}
