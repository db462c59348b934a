import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { storageFault } from '../../api/worker';
import { needsHomeScreen } from '../../device/install';
import { durability } from '../../device/storage';
import { useStored } from '../../device/stored';
import { Note } from '../../ui';

export function StorageFaultNote(): ReactNode {
  const t = useTranslations('device.storage');
  const fault = useStored(storageFault);
  return fault && <Note tone="bad">{t(fault)}</Note>;
}

/** Why the squads on this device could be lost, and what to do about it. */
export function DurabilityNote({ hasSquad }: { hasSquad: boolean }): ReactNode {
  const t = useTranslations('device.storage');
  const known = useStored(durability);
  if (known === 'private') return <Note tone="bad">{t('private')}</Note>;
  if (needsHomeScreen) return <Note>{t(hasSquad ? 'homeScreenLater' : 'homeScreen')}</Note>;
  return hasSquad && known && <p className="hint">{t(known)}</p>;
}
