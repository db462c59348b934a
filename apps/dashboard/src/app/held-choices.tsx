import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../api/graphql';
import { newCommandId } from '../api/unanswered';
import { useLiveQuery } from '../api/use-live-query';
import { outbox } from '../outbox/outbox';
import { isAlreadyEntered, type OutboxEntry, released, without, withoutUndone } from '../outbox/queue';
import { Button, Caption, Loaded } from '../ui';
import { MissedMoments } from './missed-moments';

const LatestChange = graphql(`
  query LatestChange($campaignId: ID!) {
    campaign(id: $campaignId) {
      name
      version
      state {
        headline
      }
      head {
        number
        parent
        action
      }
      redoable {
        number
      }
    }
  }
`);

function overridden(entry: OutboxEntry): OutboxEntry {
  const { deed } = entry;
  return deed.kind === 'play'
    ? { ...entry, deed: { kind: 'play', action: { override: { action: deed.action } } } }
    : entry;
}

/** A move of the head was meant for one moment, and on another would take back what the player never saw. */
const fitsAnywhere = ({ deed }: OutboxEntry): boolean =>
  deed.kind === 'play' || (deed.kind === 'other' && !('to' in deed.variables));

/** The number of a moment that only a forecast had is someone else's moment on the server. */
const rewindsPast = ({ deed }: OutboxEntry, moment: number): boolean =>
  deed.kind === 'other' && Number(deed.variables.to) > moment;

/** What was played meanwhile, and the ways to go on with a campaign's held entries. */
export function HeldChoices({ campaignId, entries }: { campaignId: string; entries: OutboxEntry[] }): ReactNode {
  const t = useTranslations();
  const answer = useLiveQuery(LatestChange, { campaignId });
  const [first] = entries;
  if (!first) return null;
  const refusal = first.hold?.why === 'refused' ? first.hold.refusal : undefined;
  const mine = withoutUndone(entries);
  const seen = first.takenAfter ?? first.basis.head;
  const fitsWhereTaken = !refusal || first.takenAfter !== undefined;
  const rewind = (to: number): OutboxEntry => ({
    ...first,
    id: newCommandId(),
    deed: { kind: 'rewind', to },
    takenAfter: undefined,
    label: t('outbox.label.rewind'),
  });

  return (
    <Loaded answer={answer}>
      {({ campaign }) => {
        const { name, version, head, state } = campaign;
        const isDuplicate = isAlreadyEntered(entries, campaign);
        const play = (line: OutboxEntry[]): void =>
          outbox.update((queue) => released(queue, entries, { version, head: head.number }, line));
        const hasMovedOn = seen > 0 && seen !== head.number;
        // If the rules refuse it there, the player can still go back to where it was taken.
        const mineAfterTheirs = mine.map((it, at) => (at === 0 && hasMovedOn ? { ...it, takenAfter: seen } : it));
        const mayBranch = mine.some(({ deed }) => deed.kind === 'play') && !mine.some((it) => rewindsPast(it, seen));
        return (
          <>
            {(hasMovedOn || (seen > 0 && first.hold?.why === 'clashed')) && (
              <MissedMoments campaignId={campaignId} seen={seen} head={head.number} />
            )}
            <p className="hint">
              <bdi>{name}</bdi> · {state.headline}
            </p>
            {isDuplicate && (
              <Button tone="primary" onClick={() => outbox.update((queue) => without(queue, first.id))}>
                <Caption title={t('outbox.once')} detail={t('outbox.onceHint')} />
              </Button>
            )}
            {mine.every(fitsAnywhere) && (
              <div className="pair">
                {refusal?.overridable && (
                  <Button onClick={() => play(mine.map((it) => (it === first ? overridden(it) : it)))}>
                    {t('table.override')}
                  </Button>
                )}
                <Button tone={isDuplicate ? 'plain' : 'primary'} onClick={() => play(mineAfterTheirs)}>
                  <Caption
                    title={t('outbox.playNow', { count: mine.length })}
                    detail={hasMovedOn && t(isDuplicate ? 'outbox.twice' : 'outbox.after')}
                  />
                </Button>
              </div>
            )}
            {hasMovedOn && fitsWhereTaken && mayBranch && !isDuplicate && (
              <>
                <Button onClick={() => play([rewind(seen), ...mine, rewind(head.number)])}>
                  <Caption title={t('outbox.asBranch')} detail={t('outbox.asBranchHint')} />
                </Button>
                <Button onClick={() => play([rewind(seen), ...mine])}>
                  <Caption title={t('outbox.instead')} detail={t('outbox.insteadHint')} />
                </Button>
              </>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
