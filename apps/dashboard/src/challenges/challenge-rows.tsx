import { Fragment, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../frame/membership';
import type { GameName } from '../games/game';
import { Caption } from '../look/button';
import { Stamp } from '../look/marks';
import { RowLink } from '../look/row-link';
import { auditPath } from '../paths';
import { Points } from './challenge';
import { ChallengeBoxes } from './challenge-boxes';
import { isComplete, type Progress } from './progress';
import { Score } from './score';

interface ChallengeRowsProps {
  game: GameName;
  rows: Progress[];
  /** Counts a challenge's boxes without drawing them. */
  brief?: boolean;
}

export function ChallengeRows({ game, rows, brief }: ChallengeRowsProps): ReactNode {
  const t = useTranslations('challenges');
  const { squadId } = useMembership();
  return (
    <ul className="rows">
      {rows.map((progress) => {
        const { id, points, title, text, needs } = progress.challenge;
        const complete = isComplete(progress);
        const hasBoxes = progress.boxes.length > 0;
        return (
          <Fragment key={id}>
            <RowLink to={auditPath(squadId, game.slug, id)}>
              <Points points={points} earned={complete} />
              <Caption
                title={title}
                detail={
                  <>
                    {text} {needs && <span className="needs">{needs}</span>}
                  </>
                }
              />
              {complete && <Stamp tone="good">{t('earned')}</Stamp>}
              {hasBoxes && !complete && <Score score={{ count: progress.earned, goal: points }} />}
            </RowLink>
            {hasBoxes && !brief && (
              <ChallengeBoxes progress={progress} pathOf={(box) => auditPath(squadId, game.slug, id, box)} />
            )}
          </Fragment>
        );
      })}
    </ul>
  );
}
