import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import type { CampaignHead } from '../../campaign/campaign-head';
import { Button, ButtonLink, Caption } from '../../look/button';
import { DialogButton, Sheet } from '../../look/sheet';
import { amendPath } from '../../paths';
import type { Shown } from '../shown';
import { useAmendmentDraft } from './draft';

export function AmendButton({ campaign, moment }: { campaign: CampaignHead; moment: Shown['moment'] }): ReactNode {
  const t = useTranslations('timeline.amend');
  const navigate = useNavigate();
  const campaignId = campaign.id;
  const draft = useAmendmentDraft(campaignId);

  const { number, summary } = moment;
  const canStrike = moment.isAction && moment.parent !== null;
  const canReplace = canStrike || moment.parent === null;

  function strike(): void {
    draft.add({ how: 'STRIKE', moment: number });
    void navigate(amendPath(campaignId));
  }

  const dialog = (close: () => void): ReactNode => (
    <Sheet title={summary} onClose={close}>
      <div className="stack amend-ways">
        <p className="hint">{t('hint')}</p>
        <ButtonLink icon="plus" to={amendPath(campaignId, { how: 'INSERT_AFTER', moment: number })}>
          <Caption title={t('insert')} detail={t('insertHint')} />
        </ButtonLink>
        {canReplace && (
          <ButtonLink icon="pencil" to={amendPath(campaignId, { how: 'REPLACE', moment: number })}>
            <Caption title={t('replace')} detail={t('replaceHint')} />
          </ButtonLink>
        )}
        {canStrike && (
          <Button icon="cross" onClick={strike}>
            <Caption title={t('strike')} detail={t('strikeHint')} />
          </Button>
        )}
      </div>
    </Sheet>
  );

  return (
    <DialogButton icon="pencil" dialog={dialog}>
      {t('open')}
    </DialogButton>
  );
}
