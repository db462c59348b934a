import { type ReactNode, useState } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import type { Command } from '../../../api/use-command';
import { isRecord } from '../../../data/type-guards';
import { useDraft } from '../../../device/use-draft';
import { BottomBar, Button, ErrorNote, Loaded, Note, RefusalReason } from '../../../ui';
import { OutcomeDialog } from '../outcome/outcome-dialog';
import { MissionFields, PlayerFields } from './fields';
import { type Draft, type Preview, usePreview } from './preview';

interface SetupFormProps {
  campaignId?: string;
  /** The choices are kept on this device under this name, until the mission is set up. */
  draftName: string;
  setUp: Command<unknown, Draft>;
}

export function SetupForm({ campaignId, draftName, setUp }: SetupFormProps): ReactNode {
  const t = useTranslations();
  const [draft, setDraft] = useDraft<Draft>(draftName, isRecord, {});
  const [recording, setRecording] = useState(false);
  const change = (changes: Draft): void => setDraft({ ...draft, ...changes });

  return (
    <Loaded answer={usePreview(draft, campaignId)}>
      {({ preview }) => {
        const { refusal, notices } = preview;
        const blocked = !draft.mission || refusal !== null || setUp.pending;
        return (
          <>
            <div className="columns">
              <MissionFields draft={draft} preview={preview} change={change} />
              <PlayerFields draft={draft} preview={preview} change={change} />
            </div>
            {notices.map((notice) => (
              <Note key={notice}>{notice}</Note>
            ))}
            <BottomBar>
              <p className="hint" role="status">
                {draft.mission ? (
                  refusal ? (
                    <RefusalReason refusal={refusal} />
                  ) : (
                    <Summary preview={preview} />
                  )
                ) : (
                  t('mandalorian.setup.choose')
                )}
              </p>
              {!recording && <ErrorNote error={setUp.error} />}
              {refusal?.overridable && <Button onClick={() => change({ override: {} })}>{t('table.override')}</Button>}
              <div className="pair">
                <Button disabled={blocked} onClick={() => setRecording(true)}>
                  {t('mandalorian.setup.record')}
                </Button>
                <Button tone="primary" disabled={blocked} onClick={() => setUp.send(draft)}>
                  {t('mandalorian.setup.play')}
                </Button>
              </div>
            </BottomBar>
            {recording && (
              <OutcomeDialog
                campaignId={campaignId}
                draftName={draftName}
                actionOf={(outcome) => ({ setUp: { ...draft, outcome } })}
                submission={{ ...setUp, send: (outcome) => setUp.send({ ...draft, outcome }) }}
                onClose={() => setRecording(false)}
              />
            )}
          </>
        );
      }}
    </Loaded>
  );
}

/** The defaults lie below the fold, and players must not record them unseen. */
function Summary({ preview: { choices, difficulties } }: { preview: Preview }): ReactNode {
  const t = useTranslations('mandalorian.setup');
  const format = useFormatter();
  return t('summary', {
    difficulty: difficulties.find(({ id }) => id === choices.difficulty)?.name ?? '',
    players: choices.players,
    characters: format.list(choices.characters.map(({ name }) => name)),
  });
}
