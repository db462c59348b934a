import './rule-topics.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../../api/graphql';
import { useLiveQuery } from '../../../api/use-live-query';
import { narrowToGame } from '../../../components/campaign/narrow-to-game';
import { Passages } from '../../../components/rules/passages';
import { useRules } from '../../../components/rules/rules';
import { Dialog, DialogButton, Loaded, Section } from '../../../ui';

const Topics = graphql(`
  query MandalorianRuleTopics($campaignId: ID!) {
    campaign(id: $campaignId) {
      board: state {
        __typename
        ... on MandalorianState {
          missionRules {
            name
            rules
          }
          enemyRules {
            name
            rules
          }
        }
      }
    }
  }
`);

/** The rules that this mission brings and the enemies' abilities, each one tap away. */
export function RuleTopics({ campaignId }: { campaignId: string }): ReactNode {
  const t = useTranslations('mandalorian.table');
  return (
    <Loaded answer={narrowToGame('MandalorianState', useLiveQuery(Topics, { campaignId }))}>
      {({ campaign: { board } }) =>
        (['enemyRules', 'missionRules'] as const).map((kind) => (
          <Section key={kind} title={t(kind)}>
            <div className="rule-topics">
              {board[kind].map(({ name, rules }) => (
                <DialogButton
                  key={name}
                  dialog={(close) => (
                    <Dialog title={name} onClose={close}>
                      <Rules ids={rules} topic={name} />
                    </Dialog>
                  )}
                >
                  {name}
                </DialogButton>
              ))}
            </div>
          </Section>
        ))
      }
    </Loaded>
  );
}

function Rules({ ids, topic }: { ids: readonly string[]; topic: string }): ReactNode {
  return (
    <Loaded answer={useRules()}>
      {({ games }) =>
        ids
          .flatMap((id) => games.flatMap(({ rules }) => rules.filter((rule) => rule.id === id)))
          .map((rule) => (
            <article key={rule.id} className="rule card">
              {rule.title !== topic && <h3>{rule.title}</h3>}
              <Passages rule={rule} />
            </article>
          ))
      }
    </Loaded>
  );
}
