import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { installOffer } from '../../device/install';
import { chosenLanguage, isLanguage, languages } from '../../device/languages';
import { shortcutsOn } from '../../device/shortcuts-on';
import { useStored } from '../../device/stored';
import { chosenTheme, themes } from '../../device/theme';
import { Button, Choice, Dialog, DialogButton, PickOne } from '../../ui';

export function Settings({ labelled }: { labelled?: boolean }): ReactNode {
  const t = useTranslations('device');
  const face = labelled ? { children: t('settings') } : { label: t('settings') };

  return <DialogButton icon="contrast" {...face} dialog={(close) => <SettingsDialog onClose={close} />} />;
}

function SettingsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations('device');
  const [theme, shortcuts, offer] = [useStored(chosenTheme), useStored(shortcutsOn), useStored(installOffer)];
  return (
    <Dialog title={t('settings')} onClose={onClose}>
      <LanguageField />
      <PickOne
        legend={t('theme.title')}
        layout="segments"
        options={themes.map((id) => ({ id, name: t(`theme.${id}`) }))}
        chosen={theme}
        onChange={chosenTheme.write}
      />
      <div data-layout="rows">
        <Choice label={t('shortcuts')} detail={t('shortcutsHint')} checked={shortcuts} onChange={shortcutsOn.write} />
      </div>
      <p className="hint">{t('textSize')}</p>
      <p className="hint">{t('wakeLock' in navigator ? 'awake.yes' : 'awake.no')}</p>
      {offer && (
        <Button icon="phone" onClick={() => void offer.prompt().finally(() => installOffer.write(undefined))}>
          {t('install')}
        </Button>
      )}
    </Dialog>
  );
}

/** On a phone the table has no header, so this is its only way to another language. */
function LanguageField(): ReactNode {
  const t = useTranslations('frame');
  return (
    <PickOne
      legend={t('language')}
      layout="segments"
      options={Object.entries(languages).flatMap(([id, name]) => (isLanguage(id) ? { id, name } : []))}
      chosen={useStored(chosenLanguage)}
      onChange={chosenLanguage.write}
    />
  );
}
