import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Progress } from '../../../graphql/use-command';
import { Button } from '../../../look/button';
import { Choice } from '../../../look/choice';
import { Problem } from '../../../look/loaded';
import { Sheet } from '../../../look/sheet';
import type { Commando } from '../campaign/state';

interface SurvivorSheetProps {
  standing: Commando[];
  filing: Progress;
  onFile: (eliminated: Commando['id'][]) => void;
  onClose: () => void;
}

/** Naming the one who came out says who fell. The dog is no part of that count, so he is asked about by himself. */
export function SurvivorSheet({ standing, filing, onFile, onClose }: SurvivorSheetProps): ReactNode {
  const t = useTranslations('vSabotage.debrief.survivor');
  const [dogFell, setDogFell] = useState(false);
  const dog = standing.find(({ id }) => id === 'GANDER');
  const fallenBeside = (survivor: Commando): Commando['id'][] =>
    standing.filter((one) => (one === dog ? dogFell : one !== survivor)).map(({ id }) => id);

  return (
    <Sheet title={t('title')} onClose={onClose}>
      <div className="stack">
        <p className="hint">{t('hint')}</p>
        {dog && <Choice label={t('dog', { name: dog.name })} checked={dogFell} onChange={() => setDogFell(!dogFell)} />}
        <div className="pair">
          {standing
            .filter((one) => one !== dog)
            .map((one) => (
              <Button key={one.id} disabled={filing.pending} onClick={() => onFile(fallenBeside(one))}>
                {one.name}
              </Button>
            ))}
        </div>
        <Problem error={filing.error} />
      </div>
    </Sheet>
  );
}
