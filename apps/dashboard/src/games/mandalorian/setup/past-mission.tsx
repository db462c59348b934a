import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { graphql, type ResultOf } from '../../../graphql/graphql';
import { Button } from '../../../look/button';
import { Loaded } from '../../../look/loaded';
import { PickMany, PickOne } from '../../../look/pick';
import { Dock } from '../../../look/screen';
import { useControls } from '../../../table/controls';
import { results } from '../outcome/outcome-sheet';
import { MissionFields, PlayerFields } from './fields';
import { type Draft, type Preview, usePreview } from './preview';

export const RecordedFields = graphql(`
  fragment RecordedFields on Mission {
    number
    result
    setup {
      mission
      bis
      board
      difficulty
      mode
      players
      warlord
      digital
      characters {
        id
      }
    }
  }
`);

type Recorded = ResultOf<typeof RecordedFields>;

interface PastMissionProps {
  campaignId: string;
  /** The mission that it replaces, with what was claimed on it. */
  recorded?: Recorded;
  claimed: { id: string; title: string }[];
}

/** A set-up for an amendment. One that was played on from has no result: a later moment gives it. */
export function PastMission({ campaignId, recorded, claimed }: PastMissionProps): ReactNode {
  const t = useTranslations();
  const { send } = useControls();
  const [draft, setDraft] = useState(recorded ? draftOf(recorded) : {});
  const [result, setResult] = useState(recorded ? recorded.result : 'WON');
  const [claims, setClaims] = useState(claimed.map(({ id }) => id));
  const change = (changes: Draft): void => setDraft({ ...draft, ...changes });

  return (
    <Loaded answer={usePreview(draft, campaignId)}>
      {({ preview }) => (
        <>
          {result && (
            <PickOne
              legend={t('mandalorian.outcome.result')}
              options={results.map((id) => ({ id, name: t(`mandalorian.outcome.${id}`) }))}
              chosen={result}
              onChange={setResult}
            />
          )}
          {claimed.length > 0 && (
            <PickMany
              legend={t('timeline.amend.claims')}
              options={claimed.map(({ id, title }) => ({ id, name: title }))}
              chosen={claims}
              onChange={setClaims}
            />
          )}
          <MissionFields draft={draft} preview={preview} change={change} />
          <PlayerFields draft={draft} preview={preview} change={change} />
          <Dock>
            <p className="hint" role="status">
              {draft.mission ? preview.refusal?.message : t('mandalorian.setup.choose')}
            </p>
            <Button
              tone="primary"
              disabled={!draft.mission || preview.refusal !== null}
              onClick={() => send({ setUp: { ...spelledOut(draft, preview), outcome: result && { result, claims } } })}
            >
              {t('timeline.amend.seeEffect')}
            </Button>
          </Dock>
        </>
      )}
    </Loaded>
  );
}

function draftOf({ setup }: Recorded): Draft {
  const { mission, bis, board, difficulty, mode, players, warlord, digital, characters } = setup;
  return {
    mission,
    bis,
    board,
    difficulty,
    mode,
    players,
    warlord,
    digital,
    characters: characters.map(({ id }) => id),
  };
}

/** The defaults on screen are those of the latest mission. Left out, they would be those of the one before this. */
function spelledOut(draft: Draft, { choices }: Preview): Draft {
  return {
    ...draft,
    difficulty: draft.difficulty ?? choices.difficulty,
    mode: draft.mode ?? choices.mode,
    players: draft.players ?? choices.players,
    warlord: draft.warlord ?? choices.warlord,
    digital: draft.digital ?? choices.digital,
    characters: draft.characters ?? choices.characters.map(({ id }) => id),
  };
}
