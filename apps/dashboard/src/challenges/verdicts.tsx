import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../frame/membership';
import type { GameName } from '../games/game';
import { graphql, type ResultOf, type Schema } from '../graphql/graphql';
import { Caption } from '../look/button';
import { Stamp } from '../look/marks';
import { RowLink } from '../look/row-link';
import { auditPath } from '../paths';
import { Points } from './challenge';

export const VerdictFields = graphql(`
  fragment VerdictFields on Audit {
    verdict
    box
    span
    spanName
    claimed
    scored
    reason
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

export function VerdictList({ game, audits, brief }: VerdictListProps): ReactNode {
  const { squadId } = useMembership();
  return (
    <ul className="rows">
      {audits.map(({ challenge, box, span, spanName, scored, reason, verdict }) => (
        <RowLink key={`${span} ${challenge.id}`} to={auditPath(squadId, game.slug, challenge.id, box)}>
          <Points points={box === null ? challenge.points : 1} earned={scored} />
          <Caption title={challenge.title} detail={brief ? spanName : reason} />
          <VerdictStamp verdict={verdict} />
        </RowLink>
      ))}
    </ul>
  );
}
