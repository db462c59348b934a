import { type ReactNode, useState } from 'react';
import { type Claim, Replacement } from '../../../timeline/amend/replacement';
import { type Result, ResultField } from './result-field';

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
      <Replacement
        claims={claims}
        actionOf={(kept) => ({ endMission: { result, claims: kept } })}
        otherwise={otherwise}
      />
    </>
  );
}
