import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Button } from '../look/button';
import { Choice } from '../look/choice';
import { PickOne } from '../look/pick';
import { DialogButton, Sheet } from '../look/sheet';
import { installOffer } from './install';
import { shortcutsOn } from './shortcuts-on';
import { useStored } from './stored';
import { chosenTheme, themes } from './theme';

export function Settings({ labelled }: { labelled?: boolean }): ReactNode {
  const t = useTranslations('device');
  const face = labelled ? { children: t('settings') } : { label: t('settings') };

  return <DialogButton icon="contrast" {...face} dialog={(close) => <SettingsDialog onClose={close} />} />;
}

function SettingsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations('device');
  const [theme, shortcuts, offer] = [useStored(chosenTheme), useStored(shortcutsOn), useStored(installOffer)];
  return (
    <Sheet title={t('settings')} onClose={onClose}>
      <div className="stack">
        <PickOne
          legend={t('theme.title')}
          layout="segments"
          options={themes.map((id) => ({ id, name: t(`theme.${id}`) }))}
          chosen={theme}
          onChange={chosenTheme.write}
        />
        <div data-layout="rows">
          <Choice
            label={t('shortcuts')}
            detail={t('shortcutsHint')}
            checked={shortcuts}
            onChange={() => shortcutsOn.write(!shortcuts)}
          />
        </div>
        <p className="hint">{t('textSize')}</p>
        <p className="hint">{t('wakeLock' in navigator ? 'awake.yes' : 'awake.no')}</p>
        {offer && (
          <Button icon="phone" onClick={() => void offer.prompt().finally(() => installOffer.write(undefined))}>
            {t('install')}
          </Button>
        )}
      </div>
    </Sheet>
  );
}
