import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql, type ResultOf, type Schema } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import type { GameName } from '../../navigation/game-name';
import { auditPath } from '../../navigation/paths';
import { Caption, RowLink, Stamp } from '../../ui';
import { Points } from './points';

export const VerdictFields = graphql(`
  fragment VerdictFields on Audit {
    verdict
    box
    span
    spanName
    claimed
    counts
    scored
    reason
    campaign {
      forkedFrom {
        number
      }
    }
    challenge {
      id
      title
      points
    }
  }
`);

export type Verdict = ResultOf<typeof VerdictFields>;

const tones = { PROVEN: 'good', ATTESTED: 'good', REFUTED: 'bad', OPEN: 'neutral' } as const;

export function VerdictStamp({ verdict }: { verdict: Schema<'Verdict'> }): ReactNode {
  const t = useTranslations('audit.verdict');
  return <Stamp tone={tones[verdict]}>{t(verdict)}</Stamp>;
}

interface VerdictListProps {
  game: GameName;
  audits: Verdict[];
  /** Says where, rather than why. */
  brief?: boolean;
}

/** Why a challenge that was met ticks no box. */
function whyNothing({ verdict, scored, counts, campaign }: Verdict): 'whatIf' | 'notCounted' | 'earnedBefore' | null {
  if (scored || verdict === 'REFUTED' || verdict === 'OPEN') return null;
  if (campaign.forkedFrom) return 'whatIf';
  return counts ? 'earnedBefore' : 'notCounted';
}

export function VerdictList({ game, audits, brief }: VerdictListProps): ReactNode {
  const t = useTranslations('audit');
  const { squadId } = useMembership();
  const isRepeat = (audit: Verdict): number => Number(whyNothing(audit) === 'earnedBefore');
  const repeatsLast = [...audits].sort((one, other) => isRepeat(one) - isRepeat(other));
  return (
    <ul className="rows">
      {repeatsLast.map((audit) => {
        const { challenge, box, span, spanName, scored, reason, verdict } = audit;
        const nothing = whyNothing(audit);
        const worth = box === null ? challenge.points : 1;
        return (
          <RowLink key={`${span} ${challenge.id}`} to={auditPath(squadId, game.slug, challenge.id, box)}>
            <Points points={nothing ? 0 : worth} earned={scored} />
            <Caption title={challenge.title} detail={brief ? spanName : nothing ? t(nothing) : reason} />
            {nothing === 'whatIf' ? <Stamp>{t('whatIfStamp')}</Stamp> : <VerdictStamp verdict={verdict} />}
          </RowLink>
        );
      })}
    </ul>
  );
}
