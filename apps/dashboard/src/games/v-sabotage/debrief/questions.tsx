import './debrief.css';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Points } from '../../../components/challenges/points';
import { groupBy } from '../../../data/group-by';
import { Button, Caption, Choice, Choices, Collapsible, Empty, Section } from '../../../ui';
import { type Claims, isOpen, type Prospect } from './claims';

/** More would push the questions out of sight. */
const MOST_UNFOLDED = 2;
/** A title such as "No grenade" does not say that one must be held, so a short list starts with its explanations. */
const MOST_EXPLAINED = 7;

export function Questions({ prospects, claims }: { prospects: Prospect[]; claims: Claims }): ReactNode {
  const t = useTranslations('vSabotage.debrief');
  const [asked, setExplained] = useState<boolean>();
  const byStanding = groupBy(prospects.filter(isOpen), ({ standing }) => standing);
  const proven = byStanding.get('PROVEN');
  const ruledOut = byStanding.get('RULED_OUT');
  const possible = groupBy(byStanding.get('POSSIBLE') ?? [], ({ challenge }) => challenge.category);
  const explained = asked ?? (byStanding.get('POSSIBLE')?.length ?? 0) <= MOST_EXPLAINED;

  function question({ challenge: { id, title, text, points }, standing, reason }: Prospect): ReactNode {
    const checked = claims.ids.includes(id);
    return (
      <Choice
        key={id}
        label={title}
        detail={standing === 'RULED_OUT' ? reason : explained && text}
        checked={checked}
        onChange={() => claims.toggle(id)}
        end={<Points points={points} />}
      />
    );
  }

  return (
    <>
      {proven && (
        <Collapsible title={t('proven', { count: proven.length })} open={proven.length <= MOST_UNFOLDED}>
          <ul className="rows">
            {proven.map(({ challenge }) => (
              <li key={challenge.id} className="row">
                <Points points={challenge.points} earned />
                <Caption title={challenge.title} detail={challenge.text} />
              </li>
            ))}
          </ul>
        </Collapsible>
      )}
      <Section
        title={t('questions')}
        aside={
          <Button tone="quiet" aria-pressed={explained} onClick={() => setExplained(!explained)}>
            {t(explained ? 'hideDetails' : 'showDetails')}
          </Button>
        }
      >
        {possible.size === 0 && <Empty>{t('noQuestions')}</Empty>}
        <div className="questions stack">
          {[...possible].map(([category, questions]) => (
            <Choices key={category} legend={category} layout={explained ? 'rows' : 'grid'}>
              {questions.map(question)}
            </Choices>
          ))}
        </div>
        {ruledOut && (
          <Collapsible title={t('ruledOut', { count: ruledOut.length })}>
            <Choices legend={t('claimAnyway')} hint={t('claimAnywayHint')}>
              {ruledOut.map(question)}
            </Choices>
          </Collapsible>
        )}
      </Section>
    </>
  );
}
