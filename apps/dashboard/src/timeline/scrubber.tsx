import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { IconButton } from '../look/button';
import { momentPath } from '../paths';

const BEAT_MS = 1400;
const SETTLE_MS = 120;

interface ScrubberProps {
  campaignId: string;
  /** The numbers of the moments to slide along. */
  line: number[];
  shown: number;
}

export function Scrubber({ campaignId, line, shown }: ScrubberProps): ReactNode {
  const t = useTranslations('timeline');
  const navigate = useNavigate();
  const [playing, setPlaying] = useState(false);
  const place = line.indexOf(shown);
  const next = line[place + 1];

  const show = useCallback(
    (moment: number | undefined) => {
      if (moment === undefined) return;
      void navigate(momentPath(campaignId, moment), { replace: true, preventScrollReset: true, flushSync: true });
    },
    [campaignId, navigate],
  );

  useEffect(() => {
    if (!playing) return undefined;
    const beat = setTimeout(() => (next === undefined ? setPlaying(false) : show(next)), BEAT_MS);
    return () => clearTimeout(beat);
  }, [playing, next, show]);

  // A drag passes hundreds of moments, and Safari allows a page only a hundred addresses in a few seconds.
  const [dragged, setDragged] = useState<number>();
  useEffect(() => {
    if (dragged === undefined) return undefined;
    const rest = setTimeout(() => show(dragged), SETTLE_MS);
    return () => clearTimeout(rest);
  }, [dragged, show]);
  if (dragged === shown) setDragged(undefined);

  function playOrPause(): void {
    if (!playing && next === undefined) show(line[0]);
    setPlaying(!playing);
  }

  return (
    <div className="scrubber">
      <IconButton
        tone="primary"
        icon={playing ? 'pause' : 'play'}
        label={t(playing ? 'pause' : 'play')}
        disabled={line.length < 2}
        onClick={playOrPause}
      />
      <IconButton icon="back" label={t('previous')} disabled={place < 1} onClick={() => show(line[place - 1])} />
      <input
        type="range"
        aria-label={t('scrubber')}
        aria-valuetext={t('moment', { number: shown })}
        max={Math.max(line.length - 1, 0)}
        value={Math.max(line.indexOf(dragged ?? shown), 0)}
        onChange={({ target }) => setDragged(line[target.valueAsNumber])}
      />
      <IconButton icon="forward" label={t('next')} disabled={next === undefined} onClick={() => show(next)} />
    </div>
  );
}
