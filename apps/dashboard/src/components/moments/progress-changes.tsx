import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql, type ResultOf } from '../../api/graphql';
import { Caption, Note, Section } from '../../ui';
import { BeforeAndAfter } from './differences';

export const MedalDifferenceFields = graphql(`
  fragment MedalDifferenceFields on MedalDifference {
    before {
      ticked
      earned
    }
    after {
      rank
      name
      boxes
      ticked
      earned
    }
  }
`);

interface MedalChangesProps {
  medals: ResultOf<typeof MedalDifferenceFields>[];
}

/** The medals that the squad stands to lose or gain. */
export function MedalNotes({ medals }: MedalChangesProps): ReactNode {
  const t = useTranslations('timeline.amend');
  return medals.map(
    ({ before, after: { rank, name, earned } }) =>
      before.earned !== earned && (
        <Note key={rank} tone={earned ? 'good' : 'bad'}>
          <strong>{t(earned ? 'medalGained' : 'medalLost', { name })}</strong>
        </Note>
      ),
  );
}

export function MedalTicks({ medals }: MedalChangesProps): ReactNode {
  const t = useTranslations('timeline.amend');
  if (medals.length === 0) return null;
  return (
    <Section title={t('medals')}>
      <ul className="rows">
        {medals.map(({ before, after: { rank, name, boxes, ticked } }) => (
          <li key={rank} className="row wrapping">
            <Caption title={name} />
            <BeforeAndAfter before={`${before.ticked}/${boxes}`} after={`${ticked}/${boxes}`} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function PointsChange({ challenges }: { challenges: Record<'before' | 'after', number>[] }): ReactNode {
  const t = useTranslations('timeline.amend');
  const points = challenges.reduce((sum, { before, after }) => sum + after - before, 0);
  return <p className="hint">{t('points', { sign: String(Math.sign(points) + 1), points: Math.abs(points) })}</p>;
}
