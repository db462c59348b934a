import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { PickOne } from '../../../look/pick';
import { type Claim, Replacement } from '../../../timeline/amend/replacement';
import { results } from './outcome-sheet';

interface PastOutcomeProps {
  recorded: (typeof results)[number];
  claims: Claim[];
  otherwise: ReactNode;
}

/** The end of a mission for an amendment, filled in as it was filed. */
export function PastOutcome({ recorded, claims, otherwise }: PastOutcomeProps): ReactNode {
  const t = useTranslations('mandalorian.outcome');
  const [result, setResult] = useState(recorded);
  return (
    <>
      <PickOne
        legend={t('result')}
        options={results.map((id) => ({ id, name: t(id) }))}
        chosen={result}
        onChange={setResult}
      />
      <Replacement
        claims={claims}
        actionOf={(kept) => ({ endMission: { result, claims: kept } })}
        otherwise={otherwise}
      />
    </>
  );
}
