import '../medals/xp-cards.css';
import '../../../components/table/board.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Pips } from '../../../components/table/pips';
import { Icon } from '../../../ui';
import { useMeaning } from '../model/meaning';
import { type Board, inKeyMoments, isInPlay, type Trooper } from '../model/state';

interface TroopersProps {
  board: Board;
  /** Without it, they are to look at only. */
  choice?: { chosen: Trooper | undefined; onChoose: (trooper: Trooper) => void };
  /** The buttons on a commando's own card. */
  buttonsOf?: (trooper: Trooper) => ReactNode;
}

const arrows: Partial<Record<number, string>> = { [-1]: 'ArrowLeft', 1: 'ArrowRight' };

export function Troopers({ board, choice, buttonsOf }: TroopersProps): ReactNode {
  const chosenAt = board.troopers.findIndex((trooper) => trooper === choice?.chosen);
  return (
    <ul className="troopers">
      {board.troopers.map((trooper, index) => (
        <li
          key={trooper.commando.id}
          className="trooper"
          aria-label={trooper.commando.name}
          data-done={trooper.done}
          data-current={choice ? trooper === choice.chosen : trooper.active}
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
            {board.phase !== null && <ActionPoints trooper={trooper} />}
          </header>
          <Condition board={board} trooper={trooper} />
          {!inKeyMoments(board) && <Items trooper={trooper} />}
          <Cards trooper={trooper} />
          {buttonsOf?.(trooper)}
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

function Items({ trooper: { items } }: { trooper: Trooper }): ReactNode {
  return items.length > 0 && <p className="items">{items.map(({ name }) => name).join(' · ')}</p>;
}

function Condition({ board, trooper }: { board: Board; trooper: Trooper }): ReactNode {
  const t = useTranslations('vSabotage.trooper');
  const { visible, wounds, critical, bonusTokens, uniform, terrain } = trooper;
  const terrains = board.terrains.filter(isInPlay);
  const away = board.phase !== null && terrain === null;
  // Key moments do not follow who hides again.
  const [seen, unseen] = inKeyMoments(board) ? (['wasSeen', 'notSeen'] as const) : (['visible', 'stealthy'] as const);
  return (
    <ul className="condition-marks">
      <li data-bad={visible}>
        <Icon name={visible ? 'eye' : 'hidden'} />
        {t(visible ? seen : unseen)}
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
  const meaningOf = useMeaning();
  if (cards.length === 0) return null;
  return (
    <ul className="xp-cards">
      {cards.map(({ id, name, colour, note, faceDown }) => (
        <li key={id} data-colour={colour} data-face-down={faceDown}>
          <abbr title={t(`medals.card.${colour}`)}>{t(`trooper.deck.${colour}`)}</abbr> <bdi>{name}</bdi>{' '}
          <small dir="auto">{faceDown ? t('trooper.faceDown') : (note ?? meaningOf({ id, name }))}</small>
        </li>
      ))}
    </ul>
  );
}
