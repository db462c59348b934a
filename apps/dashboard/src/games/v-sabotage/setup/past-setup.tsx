import './setup.css';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { HouseRules } from '../../../campaign/house-rules';
import { Loaded } from '../../../look/loaded';
import { PickOne } from '../../../look/pick';
import { Why } from '../../../look/rule-button';
import { Replacement } from '../../../timeline/amend/replacement';
import { type Draft, setupOf, steps } from './draft';
import { MissionStep } from './mission-step';
import { OrdersStep } from './orders-step';
import { usePreview } from './preview';
import { TeamStep } from './team-step';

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
      {step === 'mission' && <MissionStep draft={draft} change={change} />}
      {step === 'team' && (
        <Loaded answer={answer}>{({ preview }) => <TeamStep draft={draft} change={change} preview={preview} />}</Loaded>
      )}
      {step === 'orders' && (
        <Loaded answer={answer}>
          {({ preview }) => <OrdersStep draft={draft} change={change} preview={preview} named={false} />}
        </Loaded>
      )}
      <HouseRules
        allowed={draft.override !== null}
        onToggle={() => change({ override: draft.override ? null : { note: '' } })}
      />
      <Replacement
        actionOf={refusal === null ? () => ({ setUp: setupOf(draft) }) : undefined}
        status={refusal && <Why refusal={refusal} />}
      />
    </>
  );
}
