import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { MenuGrid, MoreButton } from '../../../components/table/more';
import { Button, Dialog, FormDialog, Loaded, Section } from '../../../ui';
import type { MenuPlacement } from '../model/menu-placement';
import { usePlay } from '../model/play';
import type { TableProps } from '../model/table-query';
import { blankDraft } from '../setup/draft';
import { DrawsField } from '../setup/draws-field';
import { usePreview } from '../setup/preview';

interface MoreProps extends TableProps {
  places: MenuPlacement;
  onCorrect: () => void;
}

export function More({ campaign, places: { own, shared }, onCorrect }: MoreProps): ReactNode {
  const t = useTranslations();
  const [dialog, setDialog] = useState<'more' | 'draws'>();
  const close = (): void => setDialog(undefined);

  return (
    <>
      <MoreButton onClick={() => setDialog('more')} />
      {dialog === 'more' && (
        <Dialog title={t('table.moreActions')} onClose={close}>
          <div className="more stack">
            {campaign.board.team.map(({ id, name }) => {
              const menus = own.filter(({ actor }) => actor === id);
              return (
                menus.length > 0 && (
                  <Section key={id} title={name}>
                    <MenuGrid menus={menus} onOpen={close} />
                  </Section>
                )
              );
            })}
            <Section title={t('vSabotage.table.everyone')}>
              <MenuGrid menus={shared} onOpen={close} />
              <div className="pair">
                <Button icon="die" onClick={() => setDialog('draws')}>
                  {t('vSabotage.draws.action')}
                </Button>
                <Button
                  icon="pencil"
                  onClick={() => {
                    close();
                    onCorrect();
                  }}
                >
                  {t('table.correct')}
                </Button>
              </div>
            </Section>
          </div>
        </Dialog>
      )}
      {dialog === 'draws' && <DrawsDialog campaign={campaign} onClose={close} />}
    </>
  );
}

function DrawsDialog({ campaign, onClose }: TableProps & { onClose: () => void }): ReactNode {
  const t = useTranslations('vSabotage.draws');
  const play = usePlay(campaign);
  const answer = usePreview(blankDraft);
  const [chosen, setChosen] = useState<typeof campaign.board.digital>();
  return (
    <FormDialog
      title={t('action')}
      command={play}
      onClose={onClose}
      onSubmit={() => (chosen ? play.send({ chooseDraws: chosen }, onClose) : onClose())}
    >
      <Loaded answer={answer}>
        {({ preview }) => (
          <DrawsField preview={preview} chosen={chosen ?? campaign.board.digital} onChange={setChosen} />
        )}
      </Loaded>
    </FormDialog>
  );
}
