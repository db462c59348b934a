import '../../../components/table/board.css';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { TurnTrack } from '../../../components/table/turn-track';
import { Icon } from '../../../ui';
import { type Board, isInPlay, type Terrain } from '../model/state';

const phases = ['EVENT', 'COMMANDOS', 'REINFORCEMENTS', 'MOVEMENT', 'ATTACK'] as const;

export function Situation({ board: { turn, phase, terrains, tokens } }: { board: Board }): ReactNode {
  const t = useTranslations('vSabotage.table');
  const shared = useTranslations('table');
  const format = useFormatter();
  const inPlay = terrains.filter(isInPlay);
  if (inPlay.length === 0) return null;
  return (
    <section className="situation" aria-label={shared('situation')} data-parallel={inPlay.length > 1}>
      {turn !== null && phase !== null && (
        <TurnTrack turn={turn} steps={phases.map((it) => ({ name: t(`phase.${it}`), current: it === phase }))} />
      )}
      {inPlay.map((terrain) => (
        <ul key={terrain.number}>
          {inPlay.length > 1 && (
            <li className="terrain-name" dir="auto">
              {terrain.name}
            </li>
          )}
          <TerrainFacts terrain={terrain} />
        </ul>
      ))}
      <ul>
        {tokens.dangerInReserve > 0 && <li>{t('danger', { count: tokens.dangerInReserve })}</li>}
        {tokens.luckInReserve > 0 && <li>{t('luck', { count: tokens.luckInReserve })}</li>}
        {tokens.fleeTokens > 0 && <li>{t('flee', { count: tokens.fleeTokens })}</li>}
        {tokens.setAside.length > 0 && <li>{t('setAside', { names: format.list(tokens.setAside) })}</li>}
      </ul>
    </section>
  );
}

function TerrainFacts({ terrain }: { terrain: Terrain }): ReactNode {
  const t = useTranslations('vSabotage.table');
  const format = useFormatter();
  const { alarm, objectivesDone, counts, entrances, armedTnt, inForce, loose } = terrain;
  return (
    <>
      <li data-alarm={alarm}>
        <Icon name={alarm ? 'warning' : 'hidden'} />
        {t(alarm ? 'alarm' : 'noAlarm')}
      </li>
      <li>
        <Icon name="flag" />
        {t('objectives', { done: objectivesDone, count: counts.objectives.value })}
      </li>
      <li>{t('entrances', { count: entrances })}</li>
      {armedTnt > 0 && <li>{t('armedTnt', { count: armedTnt })}</li>}
      {inForce.length > 0 && <li>{t('inForce', { names: format.list(inForce) })}</li>}
      {loose.length > 0 && <li>{t('loose', { names: format.list(loose) })}</li>}
    </>
  );
}
