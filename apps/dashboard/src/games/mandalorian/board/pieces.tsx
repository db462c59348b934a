import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Pips } from '../../../components/table/pips';
import { TurnTrack } from '../../../components/table/turn-track';
import { Icon, SourceMark } from '../../../ui';
import { type Board, type Enemy, enemyActor, type Figure } from '../model/state';
import '../../../components/table/board.css';
import './pieces.css';

export interface Actor {
  id: string;
  name: string;
}

interface PiecesProps {
  board: Board;
  /** Without it, they are to look at only. */
  onOpen?: (actor: Actor) => void;
}

const LETTERS = 'ABCDEFGHIJ';

export function Pieces({ board, onOpen }: PiecesProps): ReactNode {
  const t = useTranslations('mandalorian.table');
  const shared = useTranslations('table');
  const { turn, step, child, beacon } = board;
  const current = board.seats.find((seat) => seat.current)?.character?.id;
  const steps = step === 'WARLORD' ? [step] : (['ACTION', 'EVENT', 'DRAW'] as const);
  const opener = (actor: Actor, place: number): ReactNode =>
    onOpen && (
      <button
        type="button"
        className="piece-opener"
        aria-keyshortcuts={LETTERS[place]}
        aria-label={shared('actionsOf', { name: actor.name })}
        onClick={() => onOpen(actor)}
      >
        <Icon name="more" />
      </button>
    );

  return (
    <div className="pieces stack">
      <section className="situation" aria-label={shared('situation')}>
        {turn !== null && (
          <TurnTrack turn={turn} steps={steps.map((it) => ({ name: t(`step.${it}`), current: it === step }))} />
        )}
        <ul>
          {child && <li>{child}</li>}
          {beacon !== null && <li>{t('beacon', { count: beacon })}</li>}
        </ul>
      </section>
      {turn !== null && <Slots slots={board.slots} />}
      <ul className="troopers">
        {board.figures.map((figure, index) => (
          <li
            key={figure.character.id}
            className="trooper"
            aria-label={figure.character.name}
            data-current={figure.character.id === current}
            data-done={figure.condition !== 'ACTIVE'}
          >
            <FigureFacts figure={figure} />
            {figure.condition === 'ACTIVE' && opener(figure.character, index)}
          </li>
        ))}
        {board.enemies.map((enemy, index) => (
          <li key={enemy.number} className="trooper" aria-label={enemy.name} data-enemy>
            <EnemyFacts enemy={enemy} />
            {opener({ id: enemyActor(enemy), name: enemy.name }, board.figures.length + index)}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Damage({ damage, health }: { damage: number; health: number }): ReactNode {
  const t = useTranslations('mandalorian.table');
  return (
    <li className="gauge" data-bad={damage > 0}>
      <Pips filled={damage} of={health} />
      {t('damage', { damage, health })}
    </li>
  );
}

function FigureFacts({ figure }: { figure: Figure }): ReactNode {
  const t = useTranslations('mandalorian.table');
  const { character, condition, damage, health, abilityReady, carriesChild, planning } = figure;
  return (
    <>
      <header>
        <strong dir="auto">{character.name}</strong>
      </header>
      <ul className="condition-marks">
        {condition === 'ACTIVE' ? <Damage damage={damage} health={health.value} /> : <li data-bad>{t(condition)}</li>}
        {condition === 'ACTIVE' && health.source === 'ASSUMED' && (
          <li>
            <SourceMark source={health.source} />
          </li>
        )}
        {carriesChild && <li>{t('carries')}</li>}
        {abilityReady === false && <li>{t('abilityUsed')}</li>}
      </ul>
      {planning.length > 0 && <p className="items">{planning.map(({ name }) => name).join(' · ')}</p>}
    </>
  );
}

function EnemyFacts({ enemy: { name, damage, disrupt, threat } }: { enemy: Enemy }): ReactNode {
  const t = useTranslations('mandalorian.table');
  return (
    <>
      <header>
        <strong dir="auto">{name}</strong>
      </header>
      <ul className="condition-marks">
        <Damage damage={damage} health={threat.health} />
        {disrupt > 0 && <li>{t('disrupted', { count: disrupt })}</li>}
      </ul>
      <p className="items">{[...threat.classes, ...threat.abilities].map((trait) => trait.name).join(' · ')}</p>
    </>
  );
}

function Slots({ slots }: Pick<Board, 'slots'>): ReactNode {
  const t = useTranslations('mandalorian.table');
  return (
    <ul className="slots" aria-label={t('slots')}>
      {slots.map(({ id, name, total, eventAt, strengths, disrupt, tactical, used }) => (
        <li key={id} aria-label={name} data-used={used} data-full={total >= eventAt}>
          <strong>{name}</strong>
          <b>
            {total}
            <small>/{eventAt}</small>
          </b>
          <Pips filled={total} of={eventAt} />
          {strengths.length > 0 && (
            <small>
              {t('cards', { cards: [...strengths.filter(Boolean), ...(tactical ? [t('tactical')] : [])].join('+') })}
            </small>
          )}
          {disrupt > 0 && <small>{t('tokens', { count: disrupt })}</small>}
        </li>
      ))}
    </ul>
  );
}
