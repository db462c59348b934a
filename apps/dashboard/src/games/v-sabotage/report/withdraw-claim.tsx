import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Verdict } from '../../../components/challenges/verdicts';
import { Button, Dialog, ErrorNote, Note } from '../../../ui';
import type { TerrainProps } from '../campaign/with-terrain';
import { usePlay } from '../model/play';

export function WithdrawClaim({ campaign, terrain, claims }: TerrainProps & { claims: Verdict[] }): ReactNode {
  const t = useTranslations('vSabotage.report');
  const audit = useTranslations('audit');
  const [open, setOpen] = useState(false);
  const play = usePlay(campaign);
  const close = (): void => setOpen(false);

  function withdraw(challenge: string): void {
    play.send({ withdrawClaim: { terrain: terrain.number, challenge } }, close);
  }

  return (
    <>
      {claims.length > 0 && <Button onClick={() => setOpen(true)}>{t('withdraw')}</Button>}
      {open && (
        <Dialog title={t('withdraw')} onClose={close}>
          <div className="stack">
            {claims.map(({ verdict, challenge: { id, title } }) =>
              verdict === 'PROVEN' ? (
                <Note key={id}>{audit('provenStays', { title })}</Note>
              ) : (
                <Button key={id} icon="cross" disabled={play.pending} onClick={() => withdraw(id)}>
                  {title}
                </Button>
              ),
            )}
            <ErrorNote error={play.error} />
          </div>
        </Dialog>
      )}
    </>
  );
}
