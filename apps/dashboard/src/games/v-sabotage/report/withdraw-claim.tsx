import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Verdict } from '../../../challenges/verdicts';
import { Button } from '../../../look/button';
import { Problem } from '../../../look/loaded';
import { Note } from '../../../look/marks';
import { Sheet } from '../../../look/sheet';
import { usePlay } from '../campaign/play';
import type { TerrainProps } from '../campaign/with-terrain';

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
        <Sheet title={t('withdraw')} onClose={close}>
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
            <Problem error={play.error} />
          </div>
        </Sheet>
      )}
    </>
  );
}
