import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Choice } from '../../../look/choice';
import { TextField } from '../../../look/fields';
import { Fold } from '../../../look/screen';
import type { StepProps } from './draft';

export function HouseRules({ draft: { override }, change }: StepProps): ReactNode {
  const t = useTranslations();
  return (
    <Fold title={t('vSabotage.setup.houseRules')} open={override !== null || undefined}>
      <div data-layout="rows">
        <Choice
          label={t('vSabotage.setup.allowRefused')}
          detail={t('table.overrideHint')}
          checked={override !== null}
          onChange={() => change({ override: override ? null : { note: '' } })}
        />
      </div>
      {override && (
        <TextField label={t('table.note')} value={override.note} onChange={(note) => change({ override: { note } })} />
      )}
    </Fold>
  );
}
