import '../medals/xp-cards.css';
import '../../../components/table/board.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Pips } from '../../../components/table/pips';
import { Icon } from '../../../ui';
import { type Board, isInPlay, type Trooper } from '../model/state';

interface TroopersProps {
  board: Board;
  /** Without it, they are to look at only. */
  choice?: { chosen: Trooper | undefined; onChoose: (trooper: Trooper) => void };
}

const arrows: Partial<Record<number, string>> = { [-1]: 'ArrowLeft', 1: 'ArrowRight' };

export function Troopers({ board, choice }: TroopersProps): ReactNode {
  const chosenAt = board.troopers.findIndex((trooper) => trooper === choice?.chosen);
  return (
    <ul className="troopers">
      {board.troopers.map((trooper, index) => (
        <li
          key={trooper.commando.id}
          className="trooper"
          aria-label={trooper.commando.name}
          data-done={trooper.done}
          data-current={!choice && trooper.active}
        >
          {choice && (
            <input
              className="covering"
              type="radio"
              name="trooper"
              aria-label={trooper.commando.name}
              aria-keyshortcuts={arrows[index - chosenAt]}
              checked={trooper === choice.chosen}
              onChange={() => choice.onChoose(trooper)}
            />
          )}
          <header>
            <strong>{trooper.commando.name}</strong>
            {board.turn !== null && <ActionPoints trooper={trooper} />}
          </header>
          <Condition board={board} trooper={trooper} />
          {trooper.items.length > 0 && <p className="items">{trooper.items.map(({ name }) => name).join(' · ')}</p>}
          <Cards trooper={trooper} />
        </li>
      ))}
    </ul>
  );
}

function ActionPoints({ trooper: { done, actionPoints } }: { trooper: Trooper }): ReactNode {
  const t = useTranslations('vSabotage.trooper');
  return (
    <span className="action-points">
      <Pips filled={actionPoints} />
      {done && !actionPoints ? t('done') : t('points', { count: actionPoints })}
    </span>
  );
}

function Condition({ board, trooper }: { board: Board; trooper: Trooper }): ReactNode {
  const t = useTranslations('vSabotage.trooper');
  const { visible, wounds, critical, bonusTokens, uniform, terrain } = trooper;
  const terrains = board.terrains.filter(isInPlay);
  const away = board.turn !== null && terrain === null;
  return (
    <ul className="condition-marks">
      <li data-bad={visible}>
        <Icon name={visible ? 'eye' : 'hidden'} />
        {t(visible ? 'visible' : 'stealthy')}
      </li>
      {wounds > 0 && (
        <li data-bad>
          <Icon name="drop" />
          {critical ? t('critical') : t('wounds', { count: wounds })}
        </li>
      )}
      {bonusTokens > 0 && <li>{t('bonus', { count: bonusTokens })}</li>}
      {uniform && <li>{t('uniform')}</li>}
      {away && <li>{t('away')}</li>}
      {terrains.length > 1 &&
        terrains.map(
          ({ number, name }) =>
            number === terrain && (
              <li key={number} className="whereabouts">
                {name}
              </li>
            ),
        )}
    </ul>
  );
}

function Cards({ trooper: { cards } }: { trooper: Trooper }): ReactNode {
  const t = useTranslations('vSabotage');
  if (cards.length === 0) return null;
  return (
    <ul className="xp-cards">
      {cards.map(({ id, name, colour, note, faceDown }) => (
        <li key={id} data-colour={colour} data-face-down={faceDown}>
          <abbr title={t(`medals.card.${colour}`)}>{t(`trooper.deck.${colour}`)}</abbr> <bdi>{name}</bdi>{' '}
          {(faceDown || note) && <small dir="auto">{faceDown ? t('trooper.faceDown') : note}</small>}
        </li>
      ))}
    </ul>
  );
}
