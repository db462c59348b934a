import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../frame/membership';
import { graphql } from '../graphql/graphql';
import { useCommand } from '../graphql/use-command';
import { useLiveQuery } from '../graphql/use-live-query';
import { Choice } from '../look/choice';
import { Problem } from '../look/loaded';
import { Note } from '../look/marks';

const ProvenOnly = graphql(`
  query ProvenOnly($squadId: ID!) {
    squad(id: $squadId) {
      id
      provenOnly
    }
  }
`);

const ChooseCounting = graphql(`
  mutation ChooseCounting($squadId: ID!, $provenOnly: Boolean!, $commandId: ID) {
    chooseCounting(squadId: $squadId, provenOnly: $provenOnly, commandId: $commandId) {
      id
      provenOnly
    }
  }
`);

/** The owner's switch. The others are told when it is on. */
export function Counting(): ReactNode {
  const t = useTranslations('audit.counting');
  const { squadId, isOwner } = useMembership();
  const provenOnly = useLiveQuery(ProvenOnly, { squadId }).data?.squad.provenOnly;
  const choose = useCommand(ChooseCounting);
  if (provenOnly === undefined) return null;
  if (!isOwner) return provenOnly && <Note>{t('isOn')}</Note>;
  return (
    <div className="rows unprinted">
      <Choice
        label={t('label')}
        detail={t('hint')}
        checked={provenOnly}
        onChange={() => choose.send({ squadId, provenOnly: !provenOnly })}
      />
      <Problem error={choose.error} />
    </div>
  );
}
