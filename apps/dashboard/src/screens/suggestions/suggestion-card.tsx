import './suggestions.css';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useMembership } from '../../api/membership';
import { Points } from '../../components/challenges/points';
import type { StartSuggestionProps } from '../../components/challenges/start-suggestion';
import type { Aim } from '../../components/challenges/suggestions';
import type { GameParts } from '../../games/game';
import { Collapsible, Note, Tags } from '../../ui';

interface SuggestionCardProps extends StartSuggestionProps {
  game: GameParts;
  /** The aim that players asked for. */
  asked?: Aim;
  /** Without its notices. */
  brief?: boolean;
}

const SHOWN = 4;

export function SuggestionCard({ game, suggestion, asked, first, brief }: SuggestionCardProps): ReactNode {
  const t = useTranslations('challenges.next');
  const format = useFormatter();
  const { canWrite } = useMembership();
  const { title, team, labels, notices, aims, alongTheWay, campaign } = suggestion;
  // The cheapest are the likeliest.
  const shown = asked ? [asked] : aims.toSorted((a, b) => a.points - b.points).slice(0, SHOWN);
  const others = [...aims.filter((aim) => !shown.includes(aim)), ...alongTheWay];

  return (
    <article className="suggestion card" aria-label={title}>
      <header>
        <h3 dir="auto">{title}</h3>
        <p className="hint">{format.list(team)}</p>
      </header>
      <Tags items={labels} />
      <Aims aims={shown} />
      {others.length > 0 && (
        <Collapsible title={t('alsoPossible', { count: others.length })}>
          <Aims aims={others} />
        </Collapsible>
      )}
      {!brief && notices.map((notice) => <Note key={notice}>{notice}</Note>)}
      {!brief && campaign && (
        <p className="hint">{t.rich('continues', { name: campaign.name, own: (name) => <bdi>{name}</bdi> })}</p>
      )}
      {canWrite && (
        <footer className="stack">
          <game.StartSuggestion suggestion={suggestion} first={first} />
        </footer>
      )}
    </article>
  );
}

function Aims({ aims }: { aims: Aim[] }): ReactNode {
  return (
    <ul className="aims">
      {aims.map(({ challenge, box, boxLabel, points }) => (
        <li key={`${challenge.id} ${box ?? ''}`}>
          <Points points={points} />
          {challenge.title}
          {boxLabel && ` · ${boxLabel}`}
        </li>
      ))}
    </ul>
  );
}
