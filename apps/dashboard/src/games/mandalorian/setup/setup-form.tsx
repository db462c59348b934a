import { type ReactNode, useState } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import type { CommandStatus } from '../../../api/use-command';
import { isRecord } from '../../../data/type-guards';
import { useDraft } from '../../../device/use-draft';
import { BottomBar, Button, Caption, ErrorNote, Loaded, Note, RefusalReason } from '../../../ui';
import { OutcomeDialog } from '../outcome/outcome-dialog';
import { MissionFields, PlayerFields } from './fields';
import { type Draft, type Preview, usePreview } from './preview';

interface SetupFormProps {
  campaignId?: string;
  /** The choices are kept on this device under this name, until the mission is set up. */
  draftName: string;
  status: CommandStatus;
  /** With `live`, players want to log every action. */
  onSetUp: (draft: Draft, live: boolean) => void;
}

export function SetupForm({ campaignId, draftName, status, onSetUp }: SetupFormProps): ReactNode {
  const t = useTranslations();
  const [draft, setDraft] = useDraft<Draft>(draftName, isRecord, {});
  const [recording, setRecording] = useState(false);
  const change = (changes: Draft): void => setDraft({ ...draft, ...changes });

  return (
    <Loaded answer={usePreview(draft, campaignId)}>
      {({ preview }) => {
        const { refusal, notices } = preview;
        const state = { disabled: !draft.mission || refusal !== null, waiting: status.pending };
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
              {!recording && <ErrorNote error={status.error} />}
              {refusal?.overridable && <Button onClick={() => change({ override: {} })}>{t('table.override')}</Button>}
              <Button tone="primary" {...state} onClick={() => onSetUp(draft, false)}>
                {t('mandalorian.setup.play')}
              </Button>
              <div className="pair">
                <Button {...state} onClick={() => setRecording(true)}>
                  <Caption title={t('mandalorian.setup.record')} detail={t('mandalorian.setup.recordHint')} />
                </Button>
                <Button {...state} onClick={() => onSetUp(draft, true)}>
                  <Caption title={t('mandalorian.briefing.begin')} detail={t('mandalorian.briefing.beginHint')} />
                </Button>
              </div>
            </BottomBar>
            {recording && (
              <OutcomeDialog
                campaignId={campaignId}
                draftName={draftName}
                actionOf={(outcome) => ({ setUp: { ...draft, outcome } })}
                submission={{ ...status, send: (outcome) => onSetUp({ ...draft, outcome }, false) }}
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
