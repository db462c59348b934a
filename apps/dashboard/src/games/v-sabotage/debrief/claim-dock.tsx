import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../../graphql/graphql';
import { useLiveQuery } from '../../../graphql/use-live-query';
import { Button } from '../../../look/button';
import { Problem } from '../../../look/loaded';
import { Note } from '../../../look/marks';
import { Why } from '../../../look/rule-button';
import { Dock } from '../../../look/screen';
import type { Action } from '../campaign/play';
import type { Commando } from '../campaign/state';
import type { Claims } from './claims';
import { SurvivorSheet } from './survivor-sheet';
import type { Filing } from './use-filing';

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

interface ClaimDockProps {
  campaignId: string;
  claims: Claims;
  filing: Filing;
  /** What to file, given who fell if players were asked. */
  actionOf: (eliminated?: Commando['id'][]) => Action;
  /** Those who played the terrain, and are not known to have fallen. */
  standing: Commando[];
  /** There is nothing to file yet. */
  idle: boolean;
  /** The face of the button. */
  children: ReactNode;
}

/** Files claims. It says why the rules would refuse them, and first asks what a claim leaves unsaid. */
export function ClaimDock({
  campaignId,
  claims,
  filing,
  actionOf,
  standing,
  idle,
  children,
}: ClaimDockProps): ReactNode {
  const t = useTranslations('table');
  const [asking, setAsking] = useState(false);
  const answer = useLiveQuery(Preview, { campaignId, action: actionOf() });
  // With the network down, the last answer may be about other claims.
  const refusal = idle || filing.pending || answer.error ? undefined : answer.data?.preview.refusal;

  function file(eliminated?: Commando['id'][]): void {
    const action = actionOf(eliminated);
    filing.file(refusal ? { override: { action } } : action);
  }

  return (
    <>
      <Dock>
        {refusal ? (
          <Note tone="bad">
            <Why refusal={refusal} />
          </Note>
        ) : (
          <>
            <p className="hint">{claims.reminder}</p>
            {!asking && <Problem error={filing.error} />}
          </>
        )}
        <Button
          tone={refusal?.overridable ? 'plain' : 'primary'}
          data-large
          disabled={idle || filing.pending || refusal?.overridable === false}
          onClick={() => (claims.needSurvivor ? setAsking(true) : file())}
        >
          {refusal?.overridable ? t('override') : children}
        </Button>
      </Dock>
      {asking && <SurvivorSheet standing={standing} filing={filing} onFile={file} onClose={() => setAsking(false)} />}
    </>
  );
}
