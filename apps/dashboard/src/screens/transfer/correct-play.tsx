import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { graphql, type ResultOf } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { useCommand } from '../../api/use-command';
import { useLiveQuery } from '../../api/use-live-query';
import { useSpoilers } from '../../components/box/use-spoilers';
import { Dialog, DialogButton, FormDialog, Loaded, PickMany } from '../../ui';
import { MissionField, ResultField } from './play-fields';
import type { Correction } from './preview';
import { type GameTerms, useTerms } from './terms';
import { CorrectPlays } from './use-import';

export const Imported = graphql(`
  query Imported($campaignId: ID!) {
    campaign(id: $campaignId) {
      game
      discarded
      imported {
        source
        mission
        missionName
        result
        options
        characters
        labels
      }
    }
  }
`);

type ImportedPlay = NonNullable<ResultOf<typeof Imported>['campaign']['imported']>;

interface CorrectionProps {
  campaignId: string;
  play: ImportedPlay;
  onClose: () => void;
}

/** Nothing for a campaign that did not come from a play log. */
export function CorrectPlayButton({ campaignId }: { campaignId: string }): ReactNode {
  const t = useTranslations('transfer.imported');
  const { game, discarded, imported } = useLiveQuery(Imported, { campaignId }).data?.campaign ?? {};
  if (!imported || discarded) return null;
  const isIncomplete = imported.mission === null || imported.result === 'UNKNOWN';
  const title = t(isIncomplete ? 'complete' : 'correct');
  return (
    <DialogButton
      icon="pencil"
      tone={isIncomplete ? 'primary' : undefined}
      dialog={(close) => (
        <CorrectionDialog title={title} game={game} campaignId={campaignId} play={imported} onClose={close} />
      )}
    >
      {title}
    </DialogButton>
  );
}

function CorrectionDialog({
  game,
  ...props
}: CorrectionProps & { title: string; game: GameTerms['game'] | undefined }): ReactNode {
  const answer = useTerms();
  const terms = answer.data?.squad.playLogTerms.find((each) => each.game === game);
  if (terms) return <CorrectionForm {...props} terms={terms} />;
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <Loaded answer={answer}>{() => null}</Loaded>
    </Dialog>
  );
}

/** It sends only what was touched, so nothing is filled in for the players. */
function CorrectionForm({
  title,
  campaignId,
  play,
  terms,
  onClose,
}: CorrectionProps & { title: string; terms: GameTerms }): ReactNode {
  const t = useTranslations('transfer.imported');
  const notListed = useTranslations('transfer.review')('notListed');
  const { squadId } = useMembership();
  const { shows } = useSpoilers();
  const correct = useCommand(CorrectPlays);
  const [told, setTold] = useState<Omit<Correction, 'campaignId'>>({});
  const { mission = play.mission, result = play.result } = told;
  const options = told.options ?? play.options;
  const isListed = play.mission === null || terms.missions.some(({ id }) => id === play.mission);
  const missions = isListed ? terms.missions : [{ id: play.mission ?? '', name: play.missionName }, ...terms.missions];

  function chooseOptions(chosen: string[]): void {
    const excluded = terms.options.find(({ id }) => chosen.includes(id) && !options.includes(id))?.excludes ?? [];
    setTold({ ...told, options: chosen.filter((id) => !excluded.includes(id)) });
  }

  return (
    <FormDialog
      title={title}
      command={correct}
      onClose={onClose}
      onSubmit={() => correct.send({ squadId, plays: [{ campaignId, ...told }] }, onClose)}
    >
      <p className="hint">{t('onlyKnown')}</p>
      <MissionField value={mission} missions={missions} onChange={(chosen) => setTold({ ...told, mission: chosen })} />
      {mission === null && <p className="hint">{notListed}</p>}
      <ResultField value={result} onChange={(chosen) => setTold({ ...told, result: chosen })} />
      <PickMany
        legend={t('options')}
        options={terms.options.filter(({ id }) => play.options.includes(id) || shows(id))}
        chosen={options}
        onChange={chooseOptions}
      />
      <PickMany
        legend={t('team')}
        options={terms.characters}
        chosen={told.characters ?? play.characters}
        onChange={(characters) => setTold({ ...told, characters })}
      />
    </FormDialog>
  );
}
