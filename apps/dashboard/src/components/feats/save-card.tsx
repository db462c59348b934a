import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { fileNameOf, saveFile } from '../../device/save-file';
import { Button, Note } from '../../ui';

interface Card {
  title: string;
  /** As SVG. */
  card: string;
}

/** Chats and forums take no SVG. */
async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
  canvas.getContext('2d')?.drawImage(image, 0, 0);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error('The card could not be drawn.');
  return png;
}

export function SaveCard({ load }: { load: () => Promise<Card | undefined> | Card }): ReactNode {
  const t = useTranslations('feats');
  const [progress, setProgress] = useState<'pending' | 'failed'>();

  async function save(): Promise<void> {
    setProgress('pending');
    const feat = await load();
    if (feat) saveFile(fileNameOf(feat.title, 'Debrief.png'), await pngOf(feat.card));
    setProgress(feat ? undefined : 'failed');
  }

  return (
    <>
      <Button
        icon="download"
        waiting={progress === 'pending'}
        onClick={() => void save().catch(() => setProgress('failed'))}
      >
        {t('saveImage')}
      </Button>
      {progress === 'failed' && <Note tone="bad">{t('noImage')}</Note>}
    </>
  );
}
