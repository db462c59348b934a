import './campaign.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { toggled } from '../../data/toggled';
import { isTextList } from '../../data/type-guards';
import { stored, useStored } from '../../device/stored';
import { Choice, Section } from '../../ui';

const REMEMBERED_TICKS = 200;
const ticks = stored('checklist', isTextList, []);

interface ChecklistProps {
  /** Ticks are kept on this device, under this name. */
  name: string;
  steps: readonly string[];
}

export function Checklist({ name, steps }: ChecklistProps): ReactNode {
  const t = useTranslations('campaign');
  const ticked = useStored(ticks);
  const items = steps.map((label, index) => ({ label, id: `${name}/${index}` }));
  const done = items.filter(({ id }) => ticked.includes(id)).length;

  if (items.length === 0) return null;
  return (
    <Section title={t('checklist')} aside={<span className="count">{`${done}/${items.length}`}</span>}>
      <div className="checklist" data-layout="rows">
        {items.map(({ id, label }) => (
          <Choice
            key={id}
            label={label}
            checked={ticked.includes(id)}
            onChange={() => ticks.write(toggled(ticked, id).slice(-REMEMBERED_TICKS))}
          />
        ))}
      </div>
    </Section>
  );
}
