import { type ReactNode, useState } from 'react';
import { Navigate, useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../frame/membership';
import type { Schema } from '../../graphql/graphql';
import { useCommand } from '../../graphql/use-command';
import { groupBy } from '../../group-by';
import { Button, Caption } from '../../look/button';
import { Loaded, Problem } from '../../look/loaded';
import { Note } from '../../look/marks';
import { Dock, Screen, Section } from '../../look/screen';
import { type GameName, useAddressedGame } from '../../navigation/game-name';
import { gamePath } from '../../paths';
import { pointsOf } from '../next/suggestions';
import { type Progress, useProgress } from '../progress';
import { type Line, Lines } from './lines';
import { type Paper, TickPaperSheet, usePaperSheet } from './paper-sheet';

export default function PaperScreen(): ReactNode {
  const game = useAddressedGame();
  const t = useTranslations();
  const { squadId, canWrite } = useMembership();
  const [progress, paper] = [useProgress(game), usePaperSheet(game)];
  const back = { to: gamePath(squadId, game.slug, 'challenges'), label: t('frame.challenges') };
  const data = progress.data && paper.data && { sheet: progress.data.squad.challenges, paper: paper.data.squad };

  if (!canWrite) return <Navigate replace to={back.to} />;
  return (
    <Screen back={back} kicker={game.name} title={t('challenges.paper.title')}>
      <p className="lead">{t('challenges.paper.lead')}</p>
      <Loaded answer={{ data, error: progress.error ?? paper.error }}>
        {(loaded) => <Ticking game={game} {...loaded} />}
      </Loaded>
    </Screen>
  );
}

/** `wanted` holds only what this player touched, so that what another saves meanwhile shows, and stays. */
function linesOf({ challenge, boxes, earned }: Progress, paper: Paper, wanted: Record<string, boolean>): Line[] {
  const parts =
    boxes.length > 0
      ? boxes.map(({ id, ...box }) => ({ ...box, box: id, points: 1 }))
      : [{ box: null, label: challenge.title, points: challenge.points, earned: earned > 0 }];
  return parts.map((part) => {
    const key = `${challenge.id} ${part.box ?? ''}`;
    const saved = paper.paperSheet?.audits.find((it) => it.challenge.id === challenge.id && it.box === part.box);
    return { ...part, key, challenge: challenge.id, saved, ticked: wanted[key] ?? saved !== undefined };
  });
}

const ticksOf = (lines: Line[]): Schema<'PaperTick'>[] => lines.map(({ challenge, box }) => ({ challenge, box }));

function Ticking({ game, sheet, paper }: { game: GameName; sheet: Progress[]; paper: Paper }): ReactNode {
  const t = useTranslations('challenges.paper');
  const navigate = useNavigate();
  const { squadId } = useMembership();
  const command = useCommand(TickPaperSheet);
  const [wanted, setWanted] = useState<Record<string, boolean>>({});

  const lines = sheet.flatMap((progress) => linesOf(progress, paper, wanted));
  const tick = ticksOf(lines.filter(({ ticked, saved }) => ticked && !saved));
  const untick = ticksOf(lines.filter(({ ticked, saved }) => !ticked && saved));
  const changes = tick.length + untick.length;
  const save = (): void =>
    command.send({ squadId, game: game.id, tick, untick }, () =>
      navigate(gamePath(squadId, game.slug, 'challenges'), { replace: true }),
    );

  return (
    <>
      {paper.provenOnly && <Note>{t('provenOnly')}</Note>}
      <div className="challenge-sheet paper-sheet">
        {[...groupBy(sheet, ({ challenge }) => challenge.category)].map(([category, rows]) => (
          <Section key={category} title={category}>
            <div data-layout="rows">
              {rows.map((progress) => (
                <Lines
                  key={progress.challenge.id}
                  progress={progress}
                  lines={lines.filter(({ challenge }) => challenge === progress.challenge.id)}
                  onToggle={({ key, ticked }) => setWanted({ ...wanted, [key]: !ticked })}
                />
              ))}
            </div>
          </Section>
        ))}
      </div>
      <Dock>
        <Problem error={command.error} />
        <Button tone="primary" disabled={changes === 0 || command.pending} onClick={save}>
          <Caption
            title={t('save', { changes })}
            detail={t('total', { game: game.id, points: pointsOf(lines.filter(({ ticked }) => ticked)) })}
          />
        </Button>
      </Dock>
    </>
  );
}
