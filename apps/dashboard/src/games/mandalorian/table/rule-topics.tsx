import './rule-topics.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useSpoilers } from '../../../components/box/use-spoilers';
import { Passages } from '../../../components/rules/passages';
import { useRules } from '../../../components/rules/rules';
import { Dialog, DialogButton, Loaded, Loading, Section } from '../../../ui';
import type { TableProps } from '../model/table-query';

/** The squad's own words on these go with the rules. */
const OWN_KINDS = { enemyRules: 'ABILITY', missionRules: 'PLANNING' };

/** The rules that this mission brings and the enemies' abilities, each one tap away. */
export function RuleTopics({ campaign: { board, squad } }: TableProps): ReactNode {
  const t = useTranslations('mandalorian.table');
  const { hidden, shows } = useSpoilers();
  if (hidden === undefined) return <Loading />;
  return (['enemyRules', 'missionRules'] as const).map((kind) => (
    <Section key={kind} title={t(kind)}>
      <div className="rule-topics">
        {board[kind].map(
          ({ name, rules }) =>
            rules.some(shows) && (
              <Topic key={name} name={name}>
                <Rules ids={rules.filter(shows)} topic={name} />
              </Topic>
            ),
        )}
        {squad.box.own.map(
          ({ kind: ownKind, name, note }) =>
            note &&
            ownKind === OWN_KINDS[kind] && (
              <Topic key={name} name={name}>
                <p dir="auto">{note}</p>
              </Topic>
            ),
        )}
      </div>
    </Section>
  ));
}

function Topic({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <DialogButton
      dialog={(close) => (
        <Dialog title={name} onClose={close}>
          {children}
        </Dialog>
      )}
    >
      {name}
    </DialogButton>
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
