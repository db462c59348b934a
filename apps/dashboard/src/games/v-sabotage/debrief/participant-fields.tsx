import { type ReactNode, useState } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { toggled } from '../../../data/toggled';
import { Choice, Choices, Collapsible } from '../../../ui';
import type { Board, Commando, Terrain } from '../model/state';

type CommandoId = Commando['id'];

/** A list left out means that players have not said, which is not the same as "nobody". */
export interface Participants {
  commandos?: CommandoId[];
  replacements?: CommandoId[];
  eliminated?: CommandoId[];
}

interface ParticipantFieldsProps {
  board: Board;
  terrain: Terrain;
  participants: Participants;
  onChange: (participants: Participants) => void;
}

function startersOf({ team }: Board, { replacements }: Terrain): Commando[] {
  return team.filter(({ id }) => !replacements.some((it) => it.id === id));
}

/** Key moments do not log exits, so those who fell on the parallel terrain may have played this one first. */
function fallenOnTwin({ terrains }: Board, { number, stage, log }: Terrain): Commando[] {
  const twin = terrains.find((other) => other.stage === stage && other.number !== number);
  return twin && log === 'KEY_MOMENTS' ? twin.down : [];
}

/** Those who played the terrain, less any whom the log has eliminated already. */
export function playersOf(board: Board, terrain: Terrain, participants: Participants): Commando[] {
  const { commandos = startersOf(board, terrain).map(({ id }) => id), replacements = [] } = participants;
  const played = [...commandos, ...terrain.replacements.map(({ id }) => id), ...replacements];
  return [...board.team, ...board.reserves].filter(({ id }) => played.includes(id));
}

export function ParticipantFields({ board, terrain, participants, onChange }: ParticipantFieldsProps): ReactNode {
  const { team, reserves, setup } = board;
  const t = useTranslations('vSabotage.debrief');
  const format = useFormatter();
  const names = (list: Commando[]): string => format.list(list.map(({ name }) => name));
  const vacancies = terrain.down.length - terrain.replacements.length;
  const starting = startersOf(board, terrain);
  const { commandos = starting.map(({ id }) => id), replacements = [], eliminated = [] } = participants;
  const [hadCasualties] = useState(eliminated.length > 0);
  const joinedEarlier = terrain.replacements.map(({ id }) => id);
  const teamIsShort = team.length + vacancies < setup.commandos.length;

  function change(next: Participants): void {
    const starters = next.commandos ?? commandos;
    const joined =
      vacancies > 0 || next.eliminated?.length ? next.replacements?.filter((id) => !starters.includes(id)) : undefined;
    const present = [...starters, ...joinedEarlier, ...(joined ?? [])];
    onChange({
      commandos: next.commandos,
      replacements: joined,
      eliminated: next.eliminated?.filter((id) => present.includes(id)),
    });
  }

  const choices = (offered: Commando[], list: keyof Participants, chosen: CommandoId[]): ReactNode =>
    offered.map(({ id, name }) => (
      <Choice
        key={id}
        label={name}
        checked={chosen.includes(id)}
        onChange={() => change({ ...participants, [list]: toggled(chosen, id) })}
      />
    ));

  return (
    <>
      {(terrain.parallel || teamIsShort) && (
        <Choices legend={t('whoPlayed')} layout="grid">
          {choices(
            [...starting, ...fallenOnTwin(board, terrain), ...(teamIsShort ? reserves : [])],
            'commandos',
            commandos,
          )}
        </Choices>
      )}
      {terrain.parallel && <p className="hint">{t('untickTwin')}</p>}
      {terrain.down.length > 0 && <p>{t('loggedDown', { names: names(terrain.down) })}</p>}
      {joinedEarlier.length > 0 && <p>{t('loggedReplacements', { names: names(terrain.replacements) })}</p>}
      <Collapsible title={t(terrain.down.length > 0 ? 'otherCasualties' : 'casualties')} open={hadCasualties}>
        <Choices legend={t('whoFell')} layout="grid">
          {choices(playersOf(board, terrain, participants), 'eliminated', eliminated)}
          <Choice
            label={t(terrain.down.length > 0 ? 'nobodyElse' : 'nobody')}
            checked={participants.eliminated?.length === 0}
            onChange={() =>
              change({ ...participants, eliminated: participants.eliminated?.length === 0 ? undefined : [] })
            }
          />
        </Choices>
        {eliminated.length + vacancies > 0 && reserves.length > 0 && (
          <Choices legend={t('whoReplaced')} layout="grid">
            {choices(
              reserves.filter(({ id }) => !commandos.includes(id)),
              'replacements',
              replacements,
            )}
          </Choices>
        )}
      </Collapsible>
    </>
  );
}
