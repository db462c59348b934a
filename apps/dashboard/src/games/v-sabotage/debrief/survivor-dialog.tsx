import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { CommandStatus } from '../../../api/use-command';
import { Button, Choice, Dialog, ErrorNote } from '../../../ui';
import type { Commando } from '../model/state';

interface SurvivorDialogProps {
  standing: Commando[];
  submission: CommandStatus;
  onSubmit: (eliminated: Commando['id'][]) => void;
  onClose: () => void;
}

/** Naming the one who came out says who fell. The dog is no part of that count, so he is asked about by himself. */
export function SurvivorDialog({ standing, submission, onSubmit, onClose }: SurvivorDialogProps): ReactNode {
  const t = useTranslations('vSabotage.debrief.survivor');
  const [dogFell, setDogFell] = useState(false);
  const dog = standing.find(({ id }) => id === 'GANDER');
  const fallenBeside = (survivor: Commando): Commando['id'][] =>
    standing.filter((one) => (one === dog ? dogFell : one !== survivor)).map(({ id }) => id);

  return (
    <Dialog title={t('title')} onClose={onClose}>
      <div className="stack">
        <p className="hint">{t('hint')}</p>
        {dog && <Choice label={t('dog', { name: dog.name })} checked={dogFell} onChange={() => setDogFell(!dogFell)} />}
        <div className="pair">
          {standing
            .filter((one) => one !== dog)
            .map((one) => (
              <Button key={one.id} disabled={submission.pending} onClick={() => onSubmit(fallenBeside(one))}>
                {one.name}
              </Button>
            ))}
        </div>
        <ErrorNote error={submission.error} />
      </div>
    </Dialog>
  );
}
