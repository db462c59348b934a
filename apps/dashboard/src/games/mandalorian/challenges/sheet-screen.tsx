import type { ReactNode } from 'react';
import { ChallengesScreen } from '../../../challenges/challenges-screen';
import { SquadRuns } from './squad-runs';

export default function SheetScreen(): ReactNode {
  return (
    <ChallengesScreen>
      <div className="unprinted">
        <SquadRuns />
      </div>
    </ChallengesScreen>
  );
}
