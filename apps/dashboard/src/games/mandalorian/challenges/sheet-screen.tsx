import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { AuditScreen } from '../../../audit/audit-screen';
import { ChallengesScreen } from '../../../challenges/challenges-screen';
import { useProgress } from '../../../challenges/progress';
import { mandalorian } from '../mandalorian';
import { SquadRuns } from './squad-runs';

export default function SheetScreen(): ReactNode {
  if (useParams().challengeId) return <AuditScreen game={mandalorian} />;
  return (
    <ChallengesScreen game={mandalorian}>
      <Tally />
      <SquadRuns />
    </ChallengesScreen>
  );
}

function Tally(): ReactNode {
  const t = useTranslations('mandalorian');
  const sheet = useProgress(mandalorian).data?.squad.challenges ?? [];
  const ticked = sheet.reduce((sum, { earned }) => sum + earned, 0);
  const boxes = sheet.reduce((sum, { challenge }) => sum + challenge.points, 0);
  return <p className="lead">{boxes > 0 && t('tally', { ticked, boxes })}</p>;
}
