import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useControls } from '../../../components/table/controls';
import type { Option } from '../../../components/table/menus';
import { Button, Caption, Dialog } from '../../../ui';
import type { Threat } from '../box/box';
import { AddThreat, NewThreat, ThreatFacts } from '../box/threats';

/** It lists the squad's box, which may know tokens that the campaign has yet to adopt. */
export function RevealEnemy({ threats, options }: { threats: Threat[]; options: Option[] }): ReactNode {
  const t = useTranslations('mandalorian.table');
  const { send, pending } = useControls();
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);

  function reveal(threat: string): void {
    close();
    send({ reveal: threat }, undefined, t('reveal'));
  }

  return (
    <>
      <Button icon="sight" aria-keyshortcuts="R" onClick={() => setOpen(true)}>
        {t('reveal')}
      </Button>
      {open &&
        (threats.length === 0 ? (
          <NewThreat onEntered={reveal} onClose={close} />
        ) : (
          <Dialog title={t('reveal')} onClose={close}>
            {threats.map((threat) => (
              <Button
                key={threat.id}
                disabled={pending}
                data-refused={options.some(({ action, refusal }) => action.reveal === threat.id && refusal)}
                onClick={() => reveal(threat.id)}
              >
                <Caption title={threat.name} detail={<ThreatFacts threat={threat} />} />
              </Button>
            ))}
            <AddThreat onEntered={reveal} />
          </Dialog>
        ))}
    </>
  );
}
