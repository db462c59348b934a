import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import type { CampaignHead } from '../../components/campaign/campaign-head';
import { amendPath } from '../../navigation/paths';
import { Button, ButtonLink, Caption, Dialog, DialogButton } from '../../ui';
import { useAmendmentDraft } from '../amend/draft';
import type { CampaignAtMoment } from './campaign-at-moment';

export function AmendButton({
  campaign,
  moment,
}: {
  campaign: CampaignHead;
  moment: CampaignAtMoment['moment'];
}): ReactNode {
  const t = useTranslations('timeline.amend');
  const navigate = useNavigate();
  const campaignId = campaign.id;
  const draft = useAmendmentDraft(campaignId);

  const { number, summary } = moment;
  const canStrike = moment.isAction && moment.parent !== null;
  // The set-up form would give an imported play a team and a difficulty that its log never had.
  const canReplace = canStrike || (moment.parent === null && !campaign.imported);

  function strike(): void {
    draft.add({ how: 'STRIKE', moment: number });
    void navigate(amendPath(campaignId));
  }

  const dialog = (close: () => void): ReactNode => (
    <Dialog title={summary} onClose={close}>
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
    </Dialog>
  );

  return (
    <DialogButton icon="pencil" dialog={dialog}>
      {t('open')}
    </DialogButton>
  );
}
