import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import type { Schema } from '../../api/graphql';
import { useAddressedGame } from '../../navigation/game-name';
import { Section } from '../../ui';
import { Breakdown, type Row, valueOf, winsOf } from './breakdown';
import type { Terms } from './terms';
import { paramsOf, type View, viewOf } from './view';
import { ViewLink } from './view-link';

const BARS_SHOWN = 6;

/** The questions that the screen opens on. One that a game cannot answer is left out. */
const questions = {
  wounded: { measure: 'WOUNDS', by: 'CHARACTER' },
  team: { measure: 'WIN_RATE', by: 'TEAM_SIZE' },
  alarm: { measure: 'ALARMS', by: 'CAUSE' },
  length: { measure: 'MINUTES', by: 'MISSION' },
  places: { measure: 'WIN_RATE', by: 'MISSION' },
  turns: { measure: 'WOUNDS', by: 'TURN', perGame: true },
} as const satisfies Record<string, { measure: Schema<'Measure'>; by: Schema<'Grouping'>; perGame?: true }>;

export function Answer({ terms, question }: { terms: Terms; question: keyof typeof questions }): ReactNode {
  const t = useTranslations('statistics.answers');
  const [format, game] = [useFormatter(), useAddressedGame().id];
  const { measure, by, ...more } = questions[question];
  const pair = viewOf(terms, measure, by);
  if (!pair) return null;
  const view = { ...pair, ...more };

  function sentence(rows: Row[], whole: Row): string {
    const ranked = rows.toSorted((a, b) => valueOf(view, b) - valueOf(view, a));
    const most = ranked[0] ? valueOf(view, ranked[0]) : 0;
    const leaders = ranked.filter((row) => valueOf(view, row) === most).map(({ label }) => label);
    const rates = ranked.map((row) => t('rate', { won: winsOf(row), games: row.games, size: row.key }));
    return t(`${question}.answer`, {
      game,
      most,
      leaders: format.list(leaders),
      ties: leaders.length,
      rates: question === 'team' ? format.list(rates) : '',
      whole: whole.value,
      won: winsOf(whole),
      games: whole.games,
    });
  }

  return <BriefView title={t(`${question}.title`, { game })} {...{ terms, view, sentence }} />;
}

interface BriefViewProps {
  title: string;
  terms: Terms;
  view: View;
  sentence?: (rows: Row[], whole: Row) => string;
}

/** A view's first bars, and the way to all of it. */
export function BriefView({ title, ...breakdown }: BriefViewProps): ReactNode {
  return (
    <Section title={title} aside={<ViewLink title={title} params={paramsOf(breakdown.view)} />}>
      <Breakdown {...breakdown} limit={BARS_SHOWN} />
    </Section>
  );
}
