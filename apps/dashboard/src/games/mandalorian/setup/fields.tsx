import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { HouseRules } from '../../../components/campaign/house-rules';
import { Choice, numbersUpTo, PickMany, PickOne } from '../../../ui';
import type { DraftProps } from './preview';

export function MissionFields({ draft, preview, change }: DraftProps): ReactNode {
  const t = useTranslations('mandalorian.setup');
  return (
    <div className="stack">
      <PickOne
        legend={t('mission')}
        options={preview.missions}
        chosen={draft.mission}
        onChange={(mission) => change({ mission, board: null, bis: null, warlord: null })}
      />
      {preview.takesBoard && (
        <PickOne
          legend={t('board')}
          layout="segments"
          options={preview.boards.map((id) => ({ id, name: String(id) }))}
          chosen={draft.board}
          onChange={(board) => change({ board })}
        />
      )}
      {draft.mission && preview.takesBis && (
        <div data-layout="rows">
          <Choice label={t('bis')} checked={draft.bis === true} onChange={(bis) => change({ bis })} />
        </div>
      )}
      <PickOne
        legend={t('difficulty')}
        layout="segments"
        options={preview.difficulties}
        chosen={draft.difficulty ?? preview.choices.difficulty}
        onChange={(difficulty) => change({ difficulty })}
      />
    </div>
  );
}

export function PlayerFields({ draft, preview, change }: DraftProps): ReactNode {
  const t = useTranslations('mandalorian.setup');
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
        </>
      )}
      <PickMany
        legend={t('draws')}
        hint={t('drawsHint')}
        options={preview.drawSources}
        chosen={draft.digital ?? choices.digital}
        onChange={(digital) => change({ digital })}
      />
      <HouseRules allowed={Boolean(draft.override)} onToggle={() => change({ override: draft.override ? null : {} })} />
    </div>
  );
}
