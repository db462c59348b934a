import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { graphql, type ResultOf } from '../../../api/graphql';
import { AmendFormFooter, type Claim } from '../../../components/amend/amend-form-footer';
import { Loaded } from '../../../ui';
import { ResultField } from '../outcome/result-field';
import { MissionFields, PlayerFields } from '../setup/fields';
import { type Draft, type Preview, usePreview } from '../setup/preview';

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
  claims: Claim[];
}

/** A set-up for an amendment. One that was played on from has no result: a later moment gives it. */
export function PastMission({ campaignId, recorded, claims }: PastMissionProps): ReactNode {
  const t = useTranslations();
  const [draft, setDraft] = useState(recorded ? draftOf(recorded) : {});
  const [result, setResult] = useState(recorded ? recorded.result : 'WON');
  const change = (changes: Draft): void => setDraft({ ...draft, ...changes });

  return (
    <Loaded answer={usePreview(draft, campaignId)}>
      {({ preview }) => (
        <>
          {result && <ResultField chosen={result} onChange={setResult} />}
          <MissionFields draft={draft} preview={preview} change={change} />
          <PlayerFields draft={draft} preview={preview} change={change} />
          <AmendFormFooter
            claims={claims}
            actionOf={
              draft.mission && preview.refusal === null
                ? (kept) => ({ setUp: { ...spelledOut(draft, preview), outcome: result && { result, claims: kept } } })
                : undefined
            }
            status={draft.mission ? preview.refusal?.message : t('mandalorian.setup.choose')}
          />
        </>
      )}
    </Loaded>
  );
}

function draftOf({ setup }: Recorded): Draft {
  return { ...setup, characters: setup.characters.map(({ id }) => id) };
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
