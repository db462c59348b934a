import './paper.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Caption } from '../../look/button';
import { Choice } from '../../look/choice';
import { Signature } from '../../timeline/signature';
import { Points } from '../challenge';
import type { Progress } from '../progress';
import type { SavedTick } from './paper-sheet';

/** One thing to tick: a challenge, or one of its boxes. */
export interface Line {
  key: string;
  challenge: string;
  box: string | null;
  label: string;
  points: number;
  saved: SavedTick | undefined;
  ticked: boolean;
  /** The squad has it, from paper or from play. */
  earned: boolean;
}

interface LinesProps {
  progress: Progress;
  lines: Line[];
  onToggle: (line: Line) => void;
}

/** The lines of one challenge. */
export function Lines({ progress: { challenge, boxes }, lines, onToggle }: LinesProps): ReactNode {
  const t = useTranslations('challenges.paper');
  const remarkOn = ({ saved, earned }: Line): ReactNode =>
    saved?.claim ? (
      <>
        {t('tickedBy')} <Signature by={saved.claim.by} at={saved.claim.at} />
      </>
    ) : (
      earned && t('inPlay')
    );

  if (boxes.length === 0) {
    return lines.map((line) => (
      <Choice
        key={line.key}
        label={line.label}
        checked={line.ticked}
        onChange={() => onToggle(line)}
        detail={
          <>
            {challenge.text} <em>{remarkOn(line)}</em>
          </>
        }
        end={<Points points={line.points} earned={line.ticked} />}
      />
    ));
  }
  return (
    <div className="paper-boxes" role="group" aria-label={challenge.title}>
      <Caption title={challenge.title} detail={challenge.text} />
      <div data-layout="grid">
        {lines.map((line) => (
          <Choice
            key={line.key}
            label={line.label}
            checked={line.ticked}
            onChange={() => onToggle(line)}
            detail={line.earned && !line.saved && t('played')}
          />
        ))}
      </div>
    </div>
  );
}
