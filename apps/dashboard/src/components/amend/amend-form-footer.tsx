import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { BottomBar, Button, Collapsible, PickMany } from '../../ui';
import { useControls } from '../table/controls';
import type { ActionValue } from '../table/menus';

export interface Claim {
  id: string;
  title: string;
}

interface AmendFormFooterProps {
  /** Those that the replaced moment made. Each is kept until it is unticked. */
  claims?: Claim[];
  /** Undefined while the form is not ready. */
  actionOf: ((claims: string[]) => ActionValue) | undefined;
  status?: ReactNode;
  /** What else could be put in the moment's place. */
  otherwise?: ReactNode;
}

/** Ends a form that fills in a past action. */
export function AmendFormFooter({ claims = [], actionOf, status, otherwise }: AmendFormFooterProps): ReactNode {
  const t = useTranslations('timeline.amend');
  const { send } = useControls();
  const [dropped, setDropped] = useState<string[]>([]);
  const ids = claims.map(({ id }) => id);
  const kept = ids.filter((id) => !dropped.includes(id));
  return (
    <>
      {claims.length > 0 && (
        <PickMany
          legend={t('claims')}
          options={claims.map(({ id, title }) => ({ id, name: title }))}
          chosen={kept}
          onChange={(chosen) => setDropped(ids.filter((id) => !chosen.includes(id)))}
        />
      )}
      {otherwise && <Collapsible title={t('somethingElse')}>{otherwise}</Collapsible>}
      <BottomBar>
        <p className="hint" role="status">
          {status}
        </p>
        <Button tone="primary" disabled={!actionOf} onClick={() => actionOf && send(actionOf(kept))}>
          {t('seeEffect')}
        </Button>
      </BottomBar>
    </>
  );
}
