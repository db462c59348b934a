import type { ReactNode } from 'react';
import { Link, Navigate, useNavigate, useParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../../api/membership';
import { useCommand } from '../../../api/use-command';
import { useLiveQuery } from '../../../api/use-live-query';
import { HouseRules } from '../../../components/campaign/house-rules';
import { useStored } from '../../../device/stored';
import { campaignPath, gamePath, squadPath } from '../../../navigation/paths';
import { BottomBar, Button, Caption, ErrorNote, Loaded, RefusalReason, Screen, TextField } from '../../../ui';
import { vSabotage } from '../model/paths';
import { blankDraft, type Draft, savedDraft, setupOf, steps } from './draft';
import { type LastGame, lastGameOf, RecentGames } from './last-game';
import { usePreview } from './preview';
import { StartCampaign } from './start-campaign';
import { StepFields } from './step-fields';
import './setup.css';

type Step = (typeof steps)[number];

export default function SetupScreen(): ReactNode {
  const { squadId, canWrite } = useMembership();
  const recent = useLiveQuery(RecentGames, { squadId });
  if (!canWrite) return <Navigate replace to={squadPath(squadId)} />;
  return <Loaded answer={recent}>{(data) => <Setup last={lastGameOf(data)} />}</Loaded>;
}

function Setup({ last }: { last: LastGame | undefined }): ReactNode {
  const t = useTranslations('vSabotage.setup');
  const shared = useTranslations('table');
  const navigate = useNavigate();
  const { squadId, squadName } = useMembership();
  const params = useParams();
  const step = steps.find((it) => it === params.step) ?? 'mission';
  const next = steps[steps.indexOf(step) + 1];
  const pathOf = (to: Step): string => gamePath(squadId, vSabotage.slug, `setup/${to}`);

  const saved = savedDraft(squadId);
  const { modes, commandos, digital } = last?.draft ?? blankDraft;
  const draft = useStored(saved) ?? { ...blankDraft, modes, commandos, digital };
  const change = (changes: Partial<Draft>): void => saved.write({ ...draft, ...changes });
  const answer = usePreview(draft);

  // The server names one obstacle at a time, and it may be a matter for a later step.
  const refusal = answer.data?.preview.refusal;
  const obstacle = step !== 'mission' || refusal?.rule?.startsWith('vs.campaign.') ? refusal : undefined;

  return (
    <Screen narrow title={t('title')} back={{ to: squadPath(squadId), label: squadName }}>
      <nav className="steps" aria-label={t('steps')}>
        {steps.map((it, index) => (
          <Link key={it} to={pathOf(it)} aria-current={it === step && 'step'}>
            {`${index + 1} ${t(`step.${it}`)}`}
          </Link>
        ))}
      </nav>
      {step === 'mission' && last && (
        <Button
          icon="redo"
          onClick={() => {
            saved.write(last.draft);
            void navigate(pathOf('orders'));
          }}
        >
          <Caption title={t('sameAsLast')} detail={<bdi>{last.name}</bdi>} />
        </Button>
      )}
      <StepFields {...{ step, draft, change, answer }} />
      <HouseRules
        allowed={draft.override !== null}
        hint={shared('overrideHint')}
        onToggle={() => change({ override: draft.override ? null : { note: '' } })}
      >
        {draft.override && (
          <TextField
            label={shared('note')}
            value={draft.override.note}
            onChange={(note) => change({ override: { note } })}
          />
        )}
      </HouseRules>
      {answer.error && <Button onClick={() => saved.write(blankDraft)}>{t('startOver')}</Button>}
      <BottomBar>
        <p className="hint" role="status">
          {obstacle && <RefusalReason refusal={obstacle} />}
        </p>
        {obstacle?.overridable && (
          <Button onClick={() => change({ override: { note: '' } })}>{shared('override')}</Button>
        )}
        {next ? (
          <Button tone="primary" disabled={draft.missions.length === 0} onClick={() => void navigate(pathOf(next))}>
            {t('next', { step: t(`step.${next}`) })}
          </Button>
        ) : (
          <Start draft={draft} ready={refusal === null} onStarted={() => saved.write(null)} />
        )}
      </BottomBar>
    </Screen>
  );
}

function Start({ draft, ready, onStarted }: { draft: Draft; ready: boolean; onStarted: () => void }): ReactNode {
  const t = useTranslations('vSabotage.setup');
  const navigate = useNavigate();
  const { squadId } = useMembership();
  const command = useCommand(StartCampaign);

  function start(): void {
    command.send({ squadId, setup: setupOf(draft), name: draft.name.trim() || null }, async ({ campaign }) => {
      await navigate(campaignPath(campaign.id), { replace: true });
      onStarted();
    });
  }

  return (
    <>
      <ErrorNote error={command.error} />
      <Button tone="primary" icon="flag" disabled={!ready} waiting={command.pending} onClick={start}>
        {t('start')}
      </Button>
    </>
  );
}
