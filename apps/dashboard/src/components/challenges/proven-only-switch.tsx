import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { useCommand } from '../../api/use-command';
import { useLiveQuery } from '../../api/use-live-query';
import { Choice, ErrorNote, Note } from '../../ui';

const ProvenOnly = graphql(`
  query ProvenOnly($squadId: ID!) {
    squad(id: $squadId) {
      provenOnly
    }
  }
`);

const ChooseCounting = graphql(`
  mutation ChooseCounting($squadId: ID!, $provenOnly: Boolean!, $commandId: ID) {
    chooseCounting(squadId: $squadId, provenOnly: $provenOnly, commandId: $commandId) {
      id
    }
  }
`);

/** The owner's switch. The others are told when it is on. */
export function ProvenOnlySwitch(): ReactNode {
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
      <ErrorNote error={choose.error} />
    </div>
  );
}
