import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { amendPath, timelinePath } from '../../navigation/paths';
import { Button, ButtonLink, Caption, Choice, Collapsible, IconButton, Note, RuleButton, Section } from '../../ui';
import type { AmendmentDraft } from './draft';
import type { AmendmentPreview } from './operations';

/** One refusal often causes all that follow it, so only the first few are worth mending by hand. */
const REFUSALS_SHOWN = 3;

interface StepsProps {
  campaignId: string;
  draft: AmendmentDraft;
  steps: AmendmentPreview['steps'];
}

export function Edits({ campaignId, draft, steps }: StepsProps): ReactNode {
  const t = useTranslations('timeline.amend');
  const table = useTranslations('table');
  const last = draft.amendment.edits.at(-1);
  return (
    <Section title={t('edits')}>
      <ul className="rows">
        {draft.amendment.edits.map(({ how, moment: number, action }, index) => {
          const step = steps.find(({ edit }) => edit === index);
          const was = step?.moment.summary ?? '…';
          const title = how === 'STRIKE' || how === 'OVERRIDE' ? was : (step?.summary ?? t('unseen'));
          return (
            <li key={index} className="amend-step">
              <div className="spread" data-how={how}>
                <Caption title={title} detail={t(`done.${how}`, { number, summary: was })} />
                <IconButton icon="cross" label={t('remove', { title })} onClick={() => draft.remove(index)} />
              </div>
              {step?.refusal && <Note tone="bad">{step.refusal.message}</Note>}
              {action && step?.refusal?.overridable && (
                <Button onClick={() => draft.insist(index)}>{table('override')}</Button>
              )}
            </li>
          );
        })}
      </ul>
      <div className="pair">
        {last?.action && (
          <ButtonLink icon="plus" to={amendPath(campaignId, { how: 'INSERT_AFTER', moment: last.moment })}>
            {t('andThen')}
          </ButtonLink>
        )}
        <ButtonLink icon="clock" to={timelinePath(campaignId)}>
          {t('another')}
        </ButtonLink>
      </div>
    </Section>
  );
}

export function Refusals({ campaignId, draft, steps, overridden }: StepsProps & { overridden: number }): ReactNode {
  const t = useTranslations('timeline');
  const { overrideRefused } = draft.amendment;
  const keepAll = (overrideRefused || steps.some(({ refusal }) => refusal?.overridable)) && (
    <div className="rows">
      <Choice
        label={t('amend.keepAll')}
        detail={t('amend.keepAllHint', { count: overridden })}
        checked={overrideRefused}
        onChange={draft.overrideRefused}
      />
    </div>
  );
  const missing = steps[0]?.missing;
  if (steps.length === 0) return keepAll;
  return (
    <Section title={t('amend.refused', { count: steps.length })}>
      {missing && (
        <Button
          tone="primary"
          icon="plus"
          onClick={() => draft.add({ how: 'INSERT_AFTER', moment: missing.after, action: missing.action })}
        >
          <Caption title={t('amend.addMissing', { summary: missing.summary })} detail={t('amend.addMissingHint')} />
        </Button>
      )}
      <p className="hint">{t('amend.refusedHint')}</p>
      {keepAll}
      <ul className="rows">
        {steps.slice(0, REFUSALS_SHOWN).map(({ moment: { number, summary }, refusal }) => (
          <li key={number} className="amend-step" aria-label={t('moment', { number })}>
            <Caption title={summary} detail={t('moment', { number })} />
            <p className="refusal">
              {refusal?.message} <RuleButton rule={refusal?.rule} />
            </p>
            <div className="pair">
              {refusal?.overridable && (
                <Button onClick={() => draft.add({ how: 'OVERRIDE', moment: number })}>{t('amend.keep')}</Button>
              )}
              <ButtonLink to={amendPath(campaignId, { how: 'REPLACE', moment: number })}>
                {t('amend.replace')}
              </ButtonLink>
              <Button onClick={() => draft.add({ how: 'STRIKE', moment: number })}>{t('amend.drop')}</Button>
            </div>
          </li>
        ))}
      </ul>
      {steps.length > REFUSALS_SHOWN && (
        <Collapsible title={t('more', { count: steps.length - REFUSALS_SHOWN })}>
          <ul className="bullets">
            {steps.slice(REFUSALS_SHOWN).map(({ moment, refusal }) => (
              <li key={moment.number}>
                <Caption title={moment.summary} detail={refusal?.message} />
              </li>
            ))}
          </ul>
        </Collapsible>
      )}
    </Section>
  );
}
