import { type ReactNode, useState } from 'react';
import { Navigate, useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import type { Schema } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { useCommand } from '../../api/use-command';
import { type ChallengeProgress, useChallengeProgress } from '../../components/challenges/progress';
import { pointsOf } from '../../components/challenges/suggestions';
import { groupBy } from '../../data/group-by';
import { type GameName, useAddressedGame } from '../../navigation/game-name';
import { gamePath } from '../../navigation/paths';
import { BottomBar, Button, Caption, ErrorNote, Loaded, Note, Screen, Section } from '../../ui';
import { type Paper, TickPaperSheet, usePaperSheet } from './paper-sheet';
import { type TickBox, TickBoxes } from './tick-boxes';

export default function PaperScreen(): ReactNode {
  const game = useAddressedGame();
  const t = useTranslations();
  const { squadId, canWrite } = useMembership();
  const [progress, paper] = [useChallengeProgress(game), usePaperSheet(game)];
  const back = { to: gamePath(squadId, game.slug, 'challenges'), label: t('frame.challenges') };
  const data = progress.data && paper.data && { sheet: progress.data.squad.challenges, paper: paper.data.squad };

  if (!canWrite) return <Navigate replace to={back.to} />;
  return (
    <Screen back={back} kicker={game.name} title={t('challenges.paper.title')}>
      <p className="lead">{t('challenges.paper.lead')}</p>
      <Loaded answer={{ data, error: progress.error ?? paper.error }}>
        {(loaded) => <PaperForm game={game} {...loaded} />}
      </Loaded>
    </Screen>
  );
}

/** `wanted` holds only what this player touched, so that what another saves meanwhile shows, and stays. */
function tickBoxesOf(
  { challenge, boxes, earned }: ChallengeProgress,
  paper: Paper,
  wanted: Record<string, boolean>,
): TickBox[] {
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

const ticksOf = (tickBoxes: TickBox[]): Schema<'PaperTick'>[] =>
  tickBoxes.map(({ challenge, box }) => ({ challenge, box }));

function PaperForm({ game, sheet, paper }: { game: GameName; sheet: ChallengeProgress[]; paper: Paper }): ReactNode {
  const t = useTranslations('challenges.paper');
  const navigate = useNavigate();
  const { squadId } = useMembership();
  const command = useCommand(TickPaperSheet);
  const [wanted, setWanted] = useState<Record<string, boolean>>({});

  const tickBoxes = sheet.flatMap((progress) => tickBoxesOf(progress, paper, wanted));
  const tick = ticksOf(tickBoxes.filter(({ ticked, saved }) => ticked && !saved));
  const untick = ticksOf(tickBoxes.filter(({ ticked, saved }) => !ticked && saved));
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
                <TickBoxes
                  key={progress.challenge.id}
                  progress={progress}
                  tickBoxes={tickBoxes.filter(({ challenge }) => challenge === progress.challenge.id)}
                  onToggle={({ key, ticked }) => setWanted({ ...wanted, [key]: !ticked })}
                />
              ))}
            </div>
          </Section>
        ))}
      </div>
      <BottomBar>
        <ErrorNote error={command.error} />
        <Button tone="primary" disabled={changes === 0} waiting={command.pending} onClick={save}>
          <Caption
            title={t('save', { changes })}
            detail={t('total', { game: game.id, points: pointsOf(tickBoxes.filter(({ ticked }) => ticked)) })}
          />
        </Button>
      </BottomBar>
    </>
  );
}
