import { type ReactNode, useState } from 'react';
import { AmendFormFooter, type Claim } from '../../../components/amend/amend-form-footer';
import { type Result, ResultField } from '../outcome/result-field';

interface PastOutcomeProps {
  recorded: Result;
  claims: Claim[];
  otherwise: ReactNode;
}

/** The end of a mission for an amendment, filled in as it was filed. */
export function PastOutcome({ recorded, claims, otherwise }: PastOutcomeProps): ReactNode {
  const [result, setResult] = useState(recorded);
  return (
    <>
      <ResultField chosen={result} onChange={setResult} />
      <AmendFormFooter
        claims={claims}
        actionOf={(kept) => ({ endMission: { result, claims: kept } })}
        otherwise={otherwise}
      />
    </>
  );
}
