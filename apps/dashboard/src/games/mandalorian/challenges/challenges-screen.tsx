import type { ReactNode } from 'react';
import { ChallengesScreen } from '../../../components/challenges/challenges-screen';
import { SquadRuns } from './squad-runs';

export default function MandalorianChallengesScreen(): ReactNode {
  return (
    <ChallengesScreen>
      <div className="unprinted">
        <SquadRuns />
      </div>
    </ChallengesScreen>
  );
}
