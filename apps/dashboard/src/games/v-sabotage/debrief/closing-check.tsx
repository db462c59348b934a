import './debrief.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../../api/graphql';
import { useLiveQuery } from '../../../api/use-live-query';
import { Choice, Choices, Icon, Loaded, Note, Section } from '../../../ui';
import type { TerrainProps } from '../campaign/with-terrain';
import type { Action } from '../model/play';
import type { Terrain } from '../model/state';

export type LogCheck = NonNullable<Terrain['check']>;

const DOGS = 'vs.challenge.unseen-by-dogs';

const Support = graphql(`
  query PreviewClosingCheck($campaignId: ID!, $complete: VSabotageAction!, $incomplete: VSabotageAction!) {
    complete: previewVSabotage(campaignId: $campaignId, action: $complete) {
      prospects {
        standing
        earned
        challenge {
          id
        }
        conditions {
          text
          finding
        }
      }
    }
    incomplete: previewVSabotage(campaignId: $campaignId, action: $incomplete) {
      prospects {
        conditions {
          finding
        }
      }
    }
  }
`);

interface ClosingCheckProps extends TerrainProps {
  /** The action that would give this answer. */
  actionOf: (check: LogCheck) => Action;
  check: LogCheck | null;
  onChange: (check: LogCheck) => void;
}

/** Shows what only the log's silence supports, and asks whether the log is complete. */
export function ClosingCheck({ campaign, terrain, actionOf, check, onChange }: ClosingCheckProps): ReactNode {
  const t = useTranslations('vSabotage.closingCheck');
  const turnsSkipped = check?.skipped.includes('TURNS') ?? false;
  const answer = useLiveQuery(Support, {
    campaignId: campaign.id,
    complete: actionOf({ complete: true, skipped: turnsSkipped ? ['TURNS'] : [] }),
    incomplete: actionOf({ complete: false, skipped: [] }),
  });
  const objectives = { done: terrain.objectivesDone, all: terrain.counts.objectives.value };
  // Without XP, key moments do not ask for objectives.
  const asksForObjectives = terrain.log === 'LIVE' || campaign.board.setup.modes.includes('XP');

  return (
    <Section title={t('title')}>
      {asksForObjectives && objectives.done < objectives.all && <Note>{t('objectivesMissing', objectives)}</Note>}
      <Loaded answer={answer}>
        {({ complete: { prospects }, incomplete }) => {
          // A challenge's last condition is the one that names it.
          const supported = prospects.flatMap(({ standing, earned, conditions }, index) =>
            standing === 'PROVEN' && (!earned || terrain.status !== 'IN_PLAY')
              ? conditions.filter((_, at) => incomplete.prospects[index]?.conditions[at]?.finding !== 'HOLDS').slice(-1)
              : [],
          );
          // The table has no button for dogs once their challenge is earned.
          const dogsSkipped =
            terrain.status === 'IN_PLAY'
              ? prospects.some(({ challenge, earned }) => challenge.id === DOGS && earned)
              : terrain.check?.skipped.includes('DOGS');
          const reply = (complete: boolean, skipsTurns = turnsSkipped): void =>
            onChange({
              complete,
              skipped: [...(skipsTurns ? ['TURNS' as const] : []), ...(dogsSkipped ? ['DOGS' as const] : [])],
            });
          return (
            <>
              {supported.length > 0 && <p>{t('supports')}</p>}
              <ul className="supported">
                {[...new Set(supported.map(({ text }) => text))].map((text) => (
                  <li key={text}>
                    <Icon name="check" />
                    {text}
                  </li>
                ))}
              </ul>
              <Choices legend={t(terrain.log === 'LIVE' ? 'questionLive' : 'question')}>
                {[true, false].map((complete) => (
                  <Choice
                    key={String(complete)}
                    group="complete"
                    label={t(complete ? 'yes' : 'no')}
                    detail={t(complete ? 'yesHint' : 'noHint')}
                    checked={check?.complete === complete}
                    onChange={() => reply(complete)}
                  />
                ))}
                {check?.complete && terrain.turnsTapped && (
                  <Choice label={t('turnsSkipped')} checked={turnsSkipped} onChange={(skips) => reply(true, skips)} />
                )}
              </Choices>
            </>
          );
        }}
      </Loaded>
    </Section>
  );
}
