import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../../api/membership';
import { SpoilerNotice } from '../../../components/box/spoiler';
import { useSpoilers } from '../../../components/box/use-spoilers';
import { HouseRules } from '../../../components/campaign/house-rules';
import { gamePath } from '../../../navigation/paths';
import { ButtonLink, Choice, Loading, numbersUpTo, PickMany, PickOne } from '../../../ui';
import { AddOwnCharacter } from '../box/own';
import { mandalorian } from '../model/paths';
import type { DraftProps } from './preview';

const BASE_BOARDS = 4;

export function MissionFields({ draft, preview, change }: DraftProps): ReactNode {
  const t = useTranslations('mandalorian.setup');
  const { hidden, shows } = useSpoilers();
  const onlyBaseBoards = preview.boardOptions.every(({ id }) => id <= BASE_BOARDS);
  if (hidden === undefined) return <Loading />;
  return (
    <div className="stack">
      <PickOne
        legend={t('mission')}
        options={preview.missions.filter(({ id }) => shows(id))}
        chosen={draft.mission}
        onChange={(mission) => change({ mission, board: null, bis: null, warlord: null })}
      />
      {preview.takesBoard && (
        <PickOne
          legend={t('board')}
          layout={onlyBaseBoards ? 'segments' : 'grid'}
          options={onlyBaseBoards ? numbersUpTo(BASE_BOARDS) : preview.boardOptions}
          chosen={draft.board}
          onChange={(board) => change({ board })}
        />
      )}
      {draft.mission && preview.takesBis && !hidden && (
        <div data-layout="rows">
          <Choice label={t('bis')} checked={draft.bis === true} onChange={(bis) => change({ bis })} />
        </div>
      )}
      <PickOne
        legend={t('difficulty')}
        layout="segments"
        options={preview.difficulties.filter(({ id }) => shows(id))}
        chosen={draft.difficulty ?? preview.choices.difficulty}
        onChange={(difficulty) => change({ difficulty })}
      />
      {hidden && <SpoilerNotice />}
    </div>
  );
}

export function PlayerFields({ draft, preview, change }: DraftProps): ReactNode {
  const t = useTranslations('mandalorian.setup');
  const { squadId } = useMembership();
  const { shows } = useSpoilers();
  const { choices } = preview;
  const players = draft.players ?? choices.players;
  return (
    <div className="stack">
      <PickOne
        legend={t('players')}
        layout="segments"
        options={numbersUpTo(preview.mostPlayers)}
        chosen={players}
        onChange={(count) => change({ players: count, mode: null, characters: null, warlord: null })}
      />
      {choices.warlord !== null && (
        <PickOne
          legend={t('warlord')}
          layout="segments"
          options={numbersUpTo(players)}
          chosen={draft.warlord ?? choices.warlord}
          onChange={(warlord) => change({ warlord })}
        />
      )}
      {draft.mission && (
        <>
          <PickOne
            legend={t('mode')}
            layout="rows"
            options={preview.modes}
            chosen={draft.mode ?? choices.mode}
            onChange={(mode) => change({ mode, characters: null })}
          />
          <PickMany
            ordered
            legend={t('characters')}
            options={preview.characters}
            chosen={draft.characters ?? choices.characters.map(({ id }) => id)}
            onChange={(characters) => change({ characters })}
          />
          <div className="pair">
            <AddOwnCharacter />
            <ButtonLink icon="box" to={gamePath(squadId, mandalorian.slug, 'box')}>
              {t('moreInBox')}
            </ButtonLink>
          </div>
        </>
      )}
      <PickMany
        legend={t('draws')}
        hint={shows('MOTIVATIONS') ? `${t('drawsHint')} ${t('motivationsHint')}` : t('drawsHint')}
        options={preview.drawSources.filter(({ id }) => shows(id))}
        chosen={draft.digital ?? choices.digital}
        onChange={(digital) => change({ digital })}
      />
      <HouseRules allowed={Boolean(draft.override)} onToggle={() => change({ override: draft.override ? null : {} })} />
    </div>
  );
}
