import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../frame/membership';
import type { GameName } from '../games/game';
import { Caption } from '../look/button';
import { Stamp } from '../look/marks';
import { RowLink } from '../look/row-link';
import { auditPath } from '../paths';
import { Points } from './challenge';
import type { Progress } from './progress';

export function ChallengeRows({ game, rows }: { game: GameName; rows: Progress[] }): ReactNode {
  const t = useTranslations('challenges');
  const { squadId } = useMembership();
  return (
    <ul className="rows">
      {rows.map(({ challenge: { id, points, title, text, needs }, earned }) => (
        <RowLink key={id} to={auditPath(squadId, game.slug, id)}>
          <Points points={points} earned={earned > 0} />
          <Caption
            title={title}
            detail={
              <>
                {text} {needs && <span className="needs">{needs}</span>}
              </>
            }
          />
          {earned > 0 && <Stamp tone="good">{t('earned')}</Stamp>}
        </RowLink>
      ))}
    </ul>
  );
}
