import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { storageFault } from '../../api/worker';
import { credentials } from '../../device/credentials';
import { installOffer, needsHomeScreen } from '../../device/install';
import { durability } from '../../device/storage';
import { useStored } from '../../device/stored';
import { Button, Note } from '../../ui';

export function StorageFaultNote(): ReactNode {
  const t = useTranslations('device.storage');
  const fault = useStored(storageFault);
  return fault && <Note tone="bad">{t(fault === 'full' ? 'full' : 'refused')}</Note>;
}

/** Why the squads on this device could be lost, and what to do about it. */
export function DurabilityNote({ hasSquad }: { hasSquad: boolean }): ReactNode {
  const [t, tDevice] = [useTranslations('device.storage'), useTranslations('device')];
  const [known, offer] = [useStored(durability), useStored(installOffer)];
  const hasOwnSquad = useStored(credentials).some(({ example }) => !example);
  if (known === 'private') return <Note tone="bad">{t('private')}</Note>;
  if (needsHomeScreen) return <Note>{t(hasOwnSquad ? 'homeScreenLater' : 'homeScreen')}</Note>;
  if (!hasSquad || !known) return null;
  return (
    <>
      <p className="hint">{t(known)}</p>
      {known !== 'kept' && offer && (
        <Button
          tone="quiet"
          icon="phone"
          onClick={() => void offer.prompt().finally(() => installOffer.write(undefined))}
        >
          {tDevice('install')}
        </Button>
      )}
    </>
  );
}
