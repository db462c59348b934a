import type { ReactNode } from 'react';
import type { QueryResult } from '../../../api/use-live-query';
import { Loaded } from '../../../ui';
import { type StepProps, steps } from './draft';
import { MissionStep } from './mission-step';
import { OrdersStep } from './orders-step';
import type { Preview } from './preview';
import { TeamStep } from './team-step';

interface StepFieldsProps extends StepProps {
  step: (typeof steps)[number];
  answer: QueryResult<{ preview: Preview }>;
  /** Whether the last step asks for the game's name. */
  named?: boolean;
}

export function StepFields({ step, answer, named, ...props }: StepFieldsProps): ReactNode {
  if (step === 'mission') return <MissionStep {...props} />;
  return (
    <Loaded answer={answer}>
      {({ preview }) =>
        step === 'team' ? (
          <TeamStep {...props} preview={preview} />
        ) : (
          <OrdersStep {...props} preview={preview} named={named} />
        )
      }
    </Loaded>
  );
}
