import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { AuditScreen } from '../../../audit/audit-screen';
import { ChallengesScreen } from '../../../challenges/challenges-screen';
import { mandalorian } from '../mandalorian';
import { SquadRuns } from './squad-runs';

export default function SheetScreen(): ReactNode {
  if (useParams().challengeId) return <AuditScreen game={mandalorian} />;
  return (
    <ChallengesScreen game={mandalorian}>
      <div className="unprinted">
        <SquadRuns />
      </div>
    </ChallengesScreen>
  );
}
