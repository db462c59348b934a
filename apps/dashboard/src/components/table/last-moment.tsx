import './console.css';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useOutbox, type VersionedCampaign } from '../../outbox/use-outbox';
import { SaveMark } from '../../ui';
import { Excerpt } from './excerpt';
import { type Span, useProspects } from './use-prospects';

interface LastMomentProps {
  campaign: VersionedCampaign & { last: { number: number; details: readonly string[] } };
  /** The terrains or the mission whose challenges it may have cost. */
  spans?: readonly Span[];
}

/** A tap shows here at once, by its name, and gives way to what came of it. */
export function LastMoment({ campaign, spans = [] }: LastMomentProps): ReactNode {
  const t = useTranslations('table');
  const { waiting, unsaved } = useOutbox(campaign);
  const { number, details } = campaign.last;
  const sending = waiting.length > 0;
  return (
    <Excerpt className="last-moment" title={t('lastMoment')}>
      <SaveMark state={unsaved ? 'pending' : 'saved'} />
      <ul hidden={!sending}>
        {waiting.map(({ id, label }) => (
          <li key={id}>
            <bdi>{label}</bdi>
          </li>
        ))}
      </ul>
      <div aria-live="polite">
        <ul hidden={sending}>
          {details.map((detail, index) => (
            <li key={`${number} ${index}`}>{detail}</li>
          ))}
          {spans.map((span) => (
            <JustLost key={span.number} span={span} moment={number} />
          ))}
        </ul>
      </div>
    </Excerpt>
  );
}

function JustLost({ span, moment }: { span: Span; moment: number }): ReactNode {
  const t = useTranslations('table');
  const format = useFormatter();
  const lost = useProspects(span).data?.lost.filter(({ lostAt }) => lostAt === moment) ?? [];
  if (lost.length === 0) return null;
  return <li data-lost>{t('justLost', { names: format.list(lost.map(({ challenge }) => challenge.title)) })}</li>;
}
