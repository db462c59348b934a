import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Icon, SourceMark, Stamp } from '../../../ui';
import { MedalArt } from './medal-art';
import type { Medal } from './medals';

interface MedalRowProps {
  medal: Medal;
  /** How many of its ticks are new. */
  fresh?: number;
  children?: ReactNode;
}

export function MedalRow({ medal, fresh = 0, children }: MedalRowProps): ReactNode {
  const t = useTranslations('vSabotage.medals');
  const { rank, name, boxes, boxesSource, ticked, earned } = medal;
  return (
    <li className="medal-row" aria-label={name}>
      <MedalArt rank={rank} earned={earned} />
      <div>
        <h3>{name}</h3>
        <div className="boxes" aria-hidden>
          {Array.from({ length: boxes }, (_, index) => (
            <span key={index} data-fresh={index < ticked && index >= ticked - fresh}>
              {index < ticked && <Icon name="check" />}
            </span>
          ))}
        </div>
        <p className="hint">
          {t('ticked', { ticked, boxes })} {boxesSource === 'ASSUMED' && <SourceMark source={boxesSource} />}
          {earned && <Stamp tone="good">{t('earned')}</Stamp>}
        </p>
        {children}
      </div>
    </li>
  );
}
