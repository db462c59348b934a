import { type ReactNode, useRef, useState } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import type { Feat } from '../../../../worker/src/protocol';
import { Condition } from '../../components/challenges/condition';
import { SaveCard } from '../../components/feats/save-card';
import { Caption, Icon, Note, Section, Stamp } from '../../ui';
import { type LoadEntries, type Place, Replay } from './replay';
import './feat.css';

interface FeatViewProps {
  feat: Feat;
  loadEntries: LoadEntries;
  /** More about where the feat comes from. */
  children?: ReactNode;
  /** A second button, beside the one that saves the card. */
  action: ReactNode;
}

/** A challenge, a medal or a finished game, as a public link and a checked certificate both show it. */
export function FeatView({ feat, loadEntries, children, action }: FeatViewProps): ReactNode {
  const t = useTranslations('feats');
  const format = useFormatter();
  const [place, setPlace] = useState<Place>({ replay: 0, index: 0 });
  const replay = useRef<HTMLDivElement>(null);

  function show(evidence: Place): void {
    setPlace(evidence);
    replay.current?.scrollIntoView({ block: 'start' });
  }

  return (
    <>
      {feat.warning && <Note tone="bad">{feat.warning}</Note>}
      <div className="columns feat">
        <div>
          <div className="card folder stack">
            <Stamp tone={feat.warning || feat.results.length > 0 ? 'neutral' : 'good'}>{feat.outcome}</Stamp>
            <p className="feat-headline">{feat.headline}</p>
            {feat.text && <p>{feat.text}</p>}
            {feat.people.length > 0 && <p>{t('playedBy', { names: format.list(feat.people) })}</p>}
            <p className="hint">
              {feat.notice} {feat.checked}
            </p>
            {children}
            <div className="pair">
              <SaveCard load={() => feat} />
              {action}
            </div>
          </div>
          {feat.results.length > 0 && (
            <Section title={t('results')}>
              {feat.results.map(({ name, result, caveats }, index) => (
                <article key={index} className="card stack">
                  <div className="spread">
                    <Caption title={name} />
                    <Stamp>{result}</Stamp>
                  </div>
                  <Caveats caveats={caveats} />
                </article>
              ))}
            </Section>
          )}
          {feat.verdicts.length > 0 && (
            <Section title={t('verdicts')}>
              {feat.verdicts.map((verdict, index) => (
                <Verdict key={index} verdict={verdict} onShow={show} />
              ))}
            </Section>
          )}
        </div>
        <div ref={replay}>
          {feat.replays.length > 0 && (
            <Replay replays={feat.replays} place={place} onMove={setPlace} loadEntries={loadEntries} />
          )}
        </div>
      </div>
    </>
  );
}

function Caveats({ caveats }: { caveats: readonly string[] }): ReactNode {
  return caveats.map((caveat) => <Note key={caveat}>{caveat}</Note>);
}

function Verdict({
  verdict,
  onShow,
}: {
  verdict: Feat['verdicts'][number];
  onShow: (place: Place) => void;
}): ReactNode {
  const t = useTranslations();
  const { title, spanName, label, reason, conditions, caveats, evidence } = verdict;
  return (
    <article className="audit card stack">
      <div className="spread">
        <Caption title={title} detail={<bdi>{spanName}</bdi>} />
        <Stamp tone="good">{label}</Stamp>
      </div>
      <p>{reason}</p>
      <Caveats caveats={caveats} />
      <h3 className="kicker">{t('audit.conditions')}</h3>
      <ul className="stack">
        {conditions.map((condition) => (
          <Condition key={condition.text} {...condition} />
        ))}
      </ul>
      {evidence.length > 0 && (
        <>
          <h3 className="kicker">{t('audit.evidence')}</h3>
          <ul className="rows">
            {evidence.map(({ number, summary, replay, index }) => (
              <li key={number}>
                <button type="button" className="row feat-entry" onClick={() => onShow({ replay, index })}>
                  <Caption title={t('timeline.moment', { number })} detail={<bdi>{summary}</bdi>} />
                  <Icon name="forward" />
                </button>
              </li>
            ))}
          </ul>
        </>
      )}
    </article>
  );
}
