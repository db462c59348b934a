import { type ReactNode, useEffect, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Feat, FeatEntry } from '../../../../worker/src/protocol';
import { Button, Caption, Choice, Choices, Collapsible, IconButton, Loading, Note, Section } from '../../ui';
import '../../components/moments/timeline.css';

/** Both count from 0. */
export interface Place {
  replay: number;
  index: number;
}

/** Gives nothing if the page cannot be had. */
export type LoadEntries = (replay: number, page: number) => Promise<readonly FeatEntry[] | undefined>;

/** As `Feat.entries` has them. */
const ENTRIES_A_PAGE = 20;
const BEAT_MS = 1400;
/** A drag of the slider passes many pages. */
const SETTLE_MS = 80;

interface ReplayProps {
  replays: Feat['replays'];
  place: Place;
  onMove: (place: Place) => void;
  loadEntries: LoadEntries;
}

export function Replay({ replays, place: { replay, index }, onMove, loadEntries }: ReplayProps): ReactNode {
  const t = useTranslations();
  const [playing, setPlaying] = useState(false);
  const [loaded, setLoaded] = useState<{ replay: number; page: number; entries?: readonly FeatEntry[] }>();
  const [attempt, setAttempt] = useState(0);
  const length = replays[replay]?.length ?? 0;
  const page = Math.floor(index / ENTRIES_A_PAGE);
  const isLoaded = loaded?.replay === replay && loaded.page === page;
  const entry = isLoaded ? loaded.entries?.[index % ENTRIES_A_PAGE] : undefined;
  const atEnd = index >= length - 1;

  useEffect(() => {
    let superseded = false;
    async function load(): Promise<void> {
      const entries = await loadEntries(replay, page).catch(() => undefined);
      if (!superseded) setLoaded({ replay, page, entries });
    }
    const rest = setTimeout(() => void load(), SETTLE_MS);
    return () => {
      superseded = true;
      clearTimeout(rest);
    };
  }, [loadEntries, replay, page, attempt]);

  useEffect(() => {
    if (!playing || !entry) return undefined;
    const beat = setTimeout(() => (atEnd ? setPlaying(false) : onMove({ replay, index: index + 1 })), BEAT_MS);
    return () => clearTimeout(beat);
  }, [playing, entry, atEnd, onMove, replay, index]);

  const moveTo = (to: number): void => onMove({ replay, index: to });
  function playOrPause(): void {
    if (!playing && atEnd) moveTo(0);
    setPlaying(!playing);
  }

  return (
    <Section title={t('feats.replay.title')}>
      {replays.length > 1 && (
        <Collapsible
          title={t('feats.replay.game', {
            number: replay + 1,
            count: replays.length,
            name: replays[replay]?.name ?? '',
          })}
        >
          <Choices legend={t('feats.replay.games')}>
            {replays.map(({ name }, at) => (
              <Choice
                key={at}
                group="replay"
                label={name}
                checked={at === replay}
                onChange={() => onMove({ replay: at, index: 0 })}
              />
            ))}
          </Choices>
        </Collapsible>
      )}
      <div className="scrubber">
        <input
          type="range"
          aria-label={t('timeline.scrubber')}
          max={length - 1}
          value={index}
          onChange={({ target }) => moveTo(target.valueAsNumber)}
        />
        <IconButton
          tone="primary"
          icon={playing ? 'pause' : 'play'}
          label={t(playing ? 'timeline.pause' : 'timeline.play')}
          disabled={length < 2}
          onClick={playOrPause}
        />
        <IconButton
          icon="back"
          data-repeats
          label={t('timeline.previous')}
          disabled={index < 1}
          onClick={() => moveTo(index - 1)}
        />
        <IconButton
          icon="forward"
          data-repeats
          label={t('timeline.next')}
          disabled={atEnd}
          onClick={() => moveTo(index + 1)}
        />
        <span className="hint">{t('feats.replay.step', { step: index + 1, count: length })}</span>
      </div>
      <div className="feat-step stack">
        {entry && <Entry entry={entry} />}
        {!isLoaded && <Loading />}
        {isLoaded && !entry && (
          <>
            <Note tone="bad">{t('feats.replay.failed')}</Note>
            <Button onClick={() => setAttempt(attempt + 1)}>{t('status.retry')}</Button>
          </>
        )}
      </div>
    </Section>
  );
}

function Entry({ entry: { number, summary, details, by, unjudged, pieces } }: { entry: FeatEntry }): ReactNode {
  const t = useTranslations('timeline');
  return (
    <>
      <article className="card stack" aria-live="polite">
        <p className="kicker">
          {t('moment', { number })} {by && <bdi>· {by}</bdi>}
        </p>
        <h3 dir="auto">{summary}</h3>
        {details.map((detail, at) => (
          <p key={at} dir="auto">
            {detail}
          </p>
        ))}
        {unjudged && <Note tone="bad">{unjudged}</Note>}
      </article>
      <ul className="feat-pieces">
        {pieces.map(({ name, standing, aspects }, at) => (
          <li key={at} className="card">
            <Caption title={name} detail={standing} />
            {aspects.map(({ label, value, changed }) => (
              <p key={label}>
                <span>{label}</span> {changed ? <mark>{value}</mark> : <bdi>{value}</bdi>}
              </p>
            ))}
          </li>
        ))}
      </ul>
    </>
  );
}
