import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { GameName } from '../games/game';
import { Empty } from '../look/loaded';
import { PickOne } from '../look/pick';
import { Section } from '../look/screen';
import { Bars } from './bars';
import { type Statistics, useMomentsPath } from './statistics';

const measures = ['wounds', 'eliminations', 'enemiesDown'] as const;
const kinds = { wounds: 'WOUND', eliminations: 'ELIMINATION', enemiesDown: 'ENEMY_DOWN' };

/** A bar is the average over the games that reached its turn, or late turns would only look calm. */
export function Turns({ game, turns }: { game: GameName; turns: Statistics['turns'] }): ReactNode {
  const t = useTranslations('statistics.turns');
  const pathOf = useMomentsPath(game);
  const [measure, setMeasure] = useState<(typeof measures)[number]>('wounds');
  const most = Math.max(...turns.map((each) => each[measure] / each.games)) || 1;
  const bars = turns.map(({ turn, games, [measure]: count }) => ({
    key: String(turn),
    label: t('turn', { turn }),
    share: count / games / most,
    figure: t('figure', { count, games }),
    to: pathOf({ kind: kinds[measure], turn: String(turn) }),
  }));

  return (
    <Section title={t('title')}>
      {turns.length > 0 ? (
        <>
          <PickOne
            legend={t('measure')}
            layout="segments"
            chosen={measure}
            onChange={setMeasure}
            options={measures.map((id) => ({ id, name: t(id, { game: game.id }) }))}
          />
          <Bars bars={bars} />
        </>
      ) : (
        <Empty>{t('none')}</Empty>
      )}
    </Section>
  );
}
