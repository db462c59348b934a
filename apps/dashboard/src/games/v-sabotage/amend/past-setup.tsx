import '../setup/setup.css';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { AmendFormFooter } from '../../../components/amend/amend-form-footer';
import { HouseRules } from '../../../components/campaign/house-rules';
import { PickOne, RefusalReason } from '../../../ui';
import { type Draft, setupOf, steps } from '../setup/draft';
import { usePreview } from '../setup/preview';
import { StepFields } from '../setup/step-fields';

/** A set-up for an amendment, filled in as it was made. */
export function PastSetup({ recorded }: { recorded: Draft }): ReactNode {
  const t = useTranslations('vSabotage.setup');
  const [draft, setDraft] = useState(recorded);
  const [step, setStep] = useState<(typeof steps)[number]>('orders');
  const change = (changes: Partial<Draft>): void => setDraft({ ...draft, ...changes });
  const answer = usePreview(draft);
  const refusal = answer.data?.preview.refusal;

  return (
    <>
      <PickOne
        legend={t('steps')}
        layout="segments"
        options={steps.map((id) => ({ id, name: t(`step.${id}`) }))}
        chosen={step}
        onChange={setStep}
      />
      <StepFields {...{ step, draft, change, answer }} named={false} />
      <HouseRules
        allowed={draft.override !== null}
        onToggle={() => change({ override: draft.override ? null : { note: '' } })}
      />
      <AmendFormFooter
        actionOf={refusal === null ? () => ({ setUp: setupOf(draft) }) : undefined}
        status={refusal && <RefusalReason refusal={refusal} />}
      />
    </>
  );
}
