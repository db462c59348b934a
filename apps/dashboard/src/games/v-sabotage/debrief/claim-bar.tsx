import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../../api/graphql';
import type { CommandStatus } from '../../../api/use-command';
import { useLiveQuery } from '../../../api/use-live-query';
import { BottomBar, Button, Choice, Dialog, ErrorNote, Note, RefusalReason } from '../../../ui';
import type { Action } from '../model/play';
import type { Commando } from '../model/state';
import type { Claims } from './claims';
import type { Submission } from './use-submission';

const Preview = graphql(`
  query PreviewClaims($campaignId: ID!, $action: VSabotageAction!) {
    preview: previewVSabotage(campaignId: $campaignId, action: $action) {
      refusal {
        message
        rule
        overridable
      }
    }
  }
`);

interface ClaimBarProps {
  campaignId: string;
  claims: Claims;
  submission: Submission;
  /** What to submit, given who fell if players were asked. */
  actionOf: (eliminated?: Commando['id'][]) => Action;
  /** Those who played the terrain, and are not known to have fallen. */
  standing: Commando[];
  /** There is nothing to submit yet. */
  idle: boolean;
  /** What the button shows. */
  children: ReactNode;
}

/** Submits claims. It says why the rules would refuse them, and first asks what a claim leaves unsaid. */
export function ClaimBar({
  campaignId,
  claims,
  submission,
  actionOf,
  standing,
  idle,
  children,
}: ClaimBarProps): ReactNode {
  const t = useTranslations('table');
  const [asking, setAsking] = useState(false);
  const answer = useLiveQuery(Preview, { campaignId, action: actionOf() });
  // With the network down, the last answer may be about other claims.
  const refusal = idle || submission.pending || answer.error ? undefined : answer.data?.preview.refusal;

  function submit(eliminated?: Commando['id'][]): void {
    const action = actionOf(eliminated);
    submission.submit(refusal ? { override: { action } } : action);
  }

  return (
    <>
      <BottomBar>
        {refusal ? (
          <Note tone="bad">
            <RefusalReason refusal={refusal} />
          </Note>
        ) : (
          <>
            <p className="hint">{claims.reminder}</p>
            {!asking && <ErrorNote error={submission.error} />}
          </>
        )}
        <Button
          tone={refusal?.overridable ? 'plain' : 'primary'}
          data-large
          disabled={idle || refusal?.overridable === false}
          waiting={submission.pending}
          onClick={() => (claims.needSurvivor ? setAsking(true) : submit())}
        >
          {refusal?.overridable ? t('override') : children}
        </Button>
      </BottomBar>
      {asking && (
        <SurvivorDialog
          standing={standing}
          submission={submission}
          onSubmit={submit}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

interface SurvivorDialogProps {
  standing: Commando[];
  submission: CommandStatus;
  onSubmit: (eliminated: Commando['id'][]) => void;
  onClose: () => void;
}

/** Naming the one who came out says who fell. The dog is no part of that count, so he is asked about by himself. */
function SurvivorDialog({ standing, submission, onSubmit, onClose }: SurvivorDialogProps): ReactNode {
  const t = useTranslations('vSabotage.debrief.survivor');
  const [dogFell, setDogFell] = useState(false);
  const dog = standing.find(({ id }) => id === 'GANDER');
  const fallenBeside = (survivor: Commando): Commando['id'][] =>
    standing.filter((one) => (one === dog ? dogFell : one !== survivor)).map(({ id }) => id);

  return (
    <Dialog title={t('title')} onClose={onClose}>
      <p className="hint">{t('hint')}</p>
      {dog && <Choice label={t('dog', { name: dog.name })} checked={dogFell} onChange={setDogFell} />}
      <div className="pair">
        {standing
          .filter((one) => one !== dog)
          .map((one) => (
            <Button key={one.id} waiting={submission.pending} onClick={() => onSubmit(fallenBeside(one))}>
              {one.name}
            </Button>
          ))}
      </div>
      <ErrorNote error={submission.error} />
    </Dialog>
  );
}
