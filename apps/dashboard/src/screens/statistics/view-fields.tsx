import '../../components/moments/timeline.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Select } from '../search/filter-fields';
import type { Terms } from './terms';
import { mayBePerGame, type View } from './view';

interface ViewFieldsProps {
  terms: Terms;
  view: View;
  onChange: (view: View) => void;
}

/** Offers only the groupings that make sense for the measure. */
export function ViewFields({ terms: { measures }, view, onChange }: ViewFieldsProps): ReactNode {
  const t = useTranslations('statistics.view');
  function choose(measureId: string, groupingId: string): void {
    const measure = measures.find(({ id }) => id === measureId) ?? view.measure;
    const grouping = measure.groupings.find(({ id }) => id === groupingId) ?? measure.groupings[0];
    if (grouping) onChange({ ...view, measure, grouping });
  }
  const { measure, grouping, perGame } = view;
  return (
    <div className="filters">
      <Select
        required
        label={t('measure')}
        options={measures}
        value={measure.id}
        onChange={(id) => choose(id, grouping.id)}
      />
      <Select
        required
        label={t('grouping')}
        options={measure.groupings}
        value={grouping.id}
        onChange={(id) => choose(measure.id, id)}
      />
      {mayBePerGame(view) && (
        <Select
          required
          label={t('counted')}
          options={[
            { id: 'all', name: t('inAll') },
            { id: 'game', name: t('perGame') },
          ]}
          value={perGame ? 'game' : 'all'}
          onChange={(id) => onChange({ ...view, perGame: id === 'game' })}
        />
      )}
    </div>
  );
}
