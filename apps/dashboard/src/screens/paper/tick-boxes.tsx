import './paper.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Points } from '../../components/challenges/points';
import type { ChallengeProgress } from '../../components/challenges/progress';
import { AuthorAndTime } from '../../components/moments/byline';
import { Caption, Choice } from '../../ui';
import type { SavedTick } from './paper-sheet';

/** One thing to tick: a challenge, or one of its boxes. */
export interface TickBox {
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

interface TickBoxesProps {
  progress: ChallengeProgress;
  tickBoxes: TickBox[];
  onToggle: (tickBox: TickBox) => void;
}

/** The lines of one challenge. */
export function TickBoxes({ progress: { challenge, boxes }, tickBoxes, onToggle }: TickBoxesProps): ReactNode {
  const t = useTranslations('challenges.paper');
  const remarkOn = ({ saved, earned }: TickBox): ReactNode =>
    saved?.claim ? (
      <>
        {t('tickedBy')} <AuthorAndTime by={saved.claim.by} at={saved.claim.at} />
      </>
    ) : (
      earned && t('inPlay')
    );

  if (boxes.length === 0) {
    return tickBoxes.map((tickBox) => (
      <Choice
        key={tickBox.key}
        label={tickBox.label}
        checked={tickBox.ticked}
        onChange={() => onToggle(tickBox)}
        detail={
          <>
            {challenge.text} <em>{remarkOn(tickBox)}</em>
          </>
        }
        end={<Points points={tickBox.points} earned={tickBox.ticked} />}
      />
    ));
  }
  return (
    <div className="paper-boxes" role="group" aria-label={challenge.title}>
      <Caption title={challenge.title} detail={challenge.text} />
      <div data-layout="grid">
        {tickBoxes.map((tickBox) => (
          <Choice
            key={tickBox.key}
            label={tickBox.label}
            checked={tickBox.ticked}
            onChange={() => onToggle(tickBox)}
            detail={tickBox.earned && !tickBox.saved && t('played')}
          />
        ))}
      </div>
    </div>
  );
}
