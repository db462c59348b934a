import { Fragment, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { groupBy } from '../../data/group-by';
import { Caption, Icon, RowLink, Section, Stamp } from '../../ui';
import { type Attempt, BestSoFar } from './attempts';
import { ChallengeBoxes } from './challenge-boxes';
import { Points } from './points';
import { type ChallengeProgress, isComplete } from './progress';
import { Score } from './score';

interface CategoriesProps {
  sheet: ChallengeProgress[];
  /** The best at each open challenge. */
  attempts?: Attempt[];
  shows: (progress: ChallengeProgress) => boolean;
  pathOf: (challengeId: string, box?: string) => string;
}

/** A challenge sheet as the book lays it out. */
export function Categories({ sheet, attempts, shows, pathOf }: CategoriesProps): ReactNode {
  const categories = [...groupBy(sheet, ({ challenge }) => challenge.category)].filter(([, rows]) => rows.some(shows));
  const countsBoxes = sheet.some(({ boxes }) => boxes.length > 0);
  return (
    <div className="challenge-sheet">
      {categories.map(([category, rows]) => (
        <Section
          key={category}
          title={category}
          aside={<span className="count">{`${rows.filter(isComplete).length}/${rows.length}`}</span>}
        >
          <Rows rows={rows.filter(shows)} attempts={attempts} countsBoxes={countsBoxes} pathOf={pathOf} />
        </Section>
      ))}
    </div>
  );
}

interface RowsProps extends Pick<CategoriesProps, 'attempts' | 'pathOf'> {
  rows: ChallengeProgress[];
  /** The sheet counts ticked boxes, not circled points, so on paper every row needs one. */
  countsBoxes: boolean;
}

function Rows({ rows, attempts, countsBoxes, pathOf }: RowsProps): ReactNode {
  const t = useTranslations('challenges');
  return (
    <ul className="rows">
      {rows.map((progress) => {
        const { id, points, title, text, needs } = progress.challenge;
        const complete = isComplete(progress);
        const hasBoxes = progress.boxes.length > 0;
        const best = attempts?.find(({ challenge }) => challenge.id === id);
        return (
          <Fragment key={id}>
            <RowLink to={pathOf(id)}>
              <Points points={points} earned={complete} />
              <Caption
                title={title}
                detail={
                  <>
                    {text} {needs && <span className="needs">{needs}</span>}
                  </>
                }
              />
              {countsBoxes && !hasBoxes && (
                <span className="choice-box printed">{complete && <Icon name="check" />}</span>
              )}
              {complete && <Stamp tone="good">{t('earned')}</Stamp>}
              {hasBoxes && !complete && <Score score={{ count: progress.earned, goal: points }} />}
            </RowLink>
            {hasBoxes && <ChallengeBoxes progress={progress} pathOf={(box) => pathOf(id, box)} />}
            {best && <BestSoFar attempt={best} />}
          </Fragment>
        );
      })}
    </ul>
  );
}
