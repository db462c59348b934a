import './turning-points.css';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { groupBy } from '../../data/group-by';
import { momentPath } from '../../navigation/paths';
import { Collapsible, Icon, type IconName, Loaded, Section } from '../../ui';
import { type ReportProps, type TurningPoint, usePlayReport } from './play-report';

const marks: Record<TurningPoint['kind'], [IconName, 'good' | 'bad' | 'accent']> = {
  SIGHTING: ['eye', 'accent'],
  ALARM: ['warning', 'accent'],
  ALARM_OFF: ['hidden', 'good'],
  WOUND: ['drop', 'bad'],
  RESCUE: ['plus', 'good'],
  ELIMINATION: ['cross', 'bad'],
  ENEMY_DOWN: ['sight', 'good'],
  OBJECTIVE: ['check', 'good'],
  SETBACK: ['warning', 'bad'],
  WIN: ['flag', 'good'],
  LOSS: ['flag', 'bad'],
};

/** Of a longer game, the strip shows the last so many. */
const TURNS_ON_STRIP = 60;
const MARKS_A_TURN = 5;
const TURNS_TOLD = 6;

/** What decided a finished terrain or mission: on one strip of its turns, and then in words. */
export function TurningPoints(props: ReportProps): ReactNode {
  const t = useTranslations('challenges.report');
  return (
    <Loaded answer={usePlayReport(props)}>
      {({ campaign: { report } }) => {
        if (!report) return null;
        const { turns, turningPoints } = report;
        const byTurn = groupBy(turningPoints, ({ turn }) => turn);
        const [told, rest] = [[...byTurn].slice(0, TURNS_TOLD), [...byTurn].slice(TURNS_TOLD)];
        return (
          <Section title={t('course')} aside={turns && <span className="count">{t('turns', { count: turns })}</span>}>
            {turns !== null && <Strip turns={turns} byTurn={byTurn} />}
            <Story campaignId={props.campaignId} byTurn={told} timed={turns !== null} />
            {rest.length > 0 && (
              <Collapsible title={t('more', { count: rest.flatMap(([, points]) => points).length })}>
                <Story campaignId={props.campaignId} byTurn={rest} timed />
              </Collapsible>
            )}
            {turns === null && <p className="hint">{t('noTurns')}</p>}
          </Section>
        );
      }}
    </Loaded>
  );
}

function Mark({ kind }: Pick<TurningPoint, 'kind'>): ReactNode {
  const [icon, tone] = marks[kind];
  return (
    <span className="turning-mark" data-tone={tone}>
      <Icon name={icon} />
    </span>
  );
}

function Strip({ turns, byTurn }: { turns: number; byTurn: Map<number | null, TurningPoint[]> }): ReactNode {
  const t = useTranslations('challenges.report');
  const count = Math.min(turns, TURNS_ON_STRIP);
  return (
    <ol className="turn-strip card" aria-label={t('strip')}>
      {Array.from({ length: count }, (_, index) => turns - count + index + 1).map((turn) => {
        const points = byTurn.get(turn) ?? [];
        const hidden = points.length - MARKS_A_TURN;
        return (
          <li key={turn} data-eventful={points.length > 0} title={points.map(({ text }) => text).join('\n')}>
            <b>{turn}</b>
            {hidden > 0 && <small>+{hidden}</small>}
            {points.slice(-MARKS_A_TURN).map(({ kind }, index) => (
              <Mark key={index} kind={kind} />
            ))}
          </li>
        );
      })}
    </ol>
  );
}

interface StoryProps {
  campaignId: string;
  byTurn: [number | null, TurningPoint[]][];
  /** Whether any turn was logged. */
  timed: boolean;
}

/** A row for each turn, which leads to the first of its turning points. */
function Story({ campaignId, byTurn, timed }: StoryProps): ReactNode {
  const t = useTranslations('challenges.report');
  return (
    <ol className="rows turning-points">
      {byTurn.map(([turn, points]) => (
        <li key={turn}>
          <Link className="row" to={momentPath(campaignId, points[0]?.moment ?? 1)}>
            {timed && <b>{turn === null ? t('afterwards') : t('turn', { turn })}</b>}
            <ul>
              {points.map(({ kind, text }, index) => (
                <li key={index}>
                  <Mark kind={kind} />
                  <span dir="auto">{text}</span>
                </li>
              ))}
            </ul>
            <Icon name="forward" />
          </Link>
        </li>
      ))}
    </ol>
  );
}
