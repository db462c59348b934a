import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useSpoilers } from '../../../components/box/use-spoilers';
import { useControls } from '../../../components/table/controls';
import type { Option } from '../../../components/table/menus';
import { Button, Caption, Dialog, DialogButton } from '../../../ui';
import type { Threat } from '../box/box';
import { AddThreat, NewThreat, ThreatFacts } from '../box/threats';

/** It lists the squad's box, which may know tokens that the campaign has yet to adopt. */
export function RevealEnemy({ threats, options }: { threats: Threat[]; options: Option[] }): ReactNode {
  const t = useTranslations('mandalorian.table');
  const { send, pending } = useControls();
  const { shows } = useSpoilers();

  function dialog(close: () => void): ReactNode {
    function reveal(threat: string): void {
      close();
      send({ reveal: threat }, undefined, t('reveal'));
    }

    return threats.length === 0 ? (
      <NewThreat onEntered={reveal} onClose={close} />
    ) : (
      <Dialog title={t('reveal')} onClose={close}>
        {threats
          .filter(({ tier }) => shows(tier.id))
          .map((threat) => (
            <Button
              key={threat.id}
              waiting={pending}
              data-refused={options.some(({ action, refusal }) => action.reveal === threat.id && refusal)}
              onClick={() => reveal(threat.id)}
            >
              <Caption title={threat.name} detail={<ThreatFacts threat={threat} />} />
            </Button>
          ))}
        <AddThreat onEntered={reveal} />
      </Dialog>
    );
  }

  return (
    <DialogButton icon="sight" aria-keyshortcuts="R" dialog={dialog}>
      {t('reveal')}
    </DialogButton>
  );
}
