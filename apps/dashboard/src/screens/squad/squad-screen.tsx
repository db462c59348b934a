import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { useCommand } from '../../api/use-command';
import { usePages } from '../../api/use-pages';
import { SquadPublicLinks } from '../../components/feats/public-links';
import { RecoveryOffer } from '../../components/invitations/recovery';
import { BackupButton } from '../../components/storage/backup';
import { DurabilityNote } from '../../components/storage/storage-notes';
import { groupBy } from '../../data/group-by';
import { isSite } from '../../device/site';
import { games } from '../../games/registry/parts';
import { Loaded, RenameButton, Screen } from '../../ui';
import { WithinReach } from '../suggestions/within-reach';
import { FilesLink } from '../transfer/files-link';
import { Campaigns, groupOf } from './campaign-list';
import { DeleteSquad } from './delete-squad';
import { GamesInProgress } from './games-in-progress';
import { Members } from './members';
import { DiscardedGames, PastGames } from './past-games';

const Rename = graphql(`
  mutation RenameSquad($squadId: ID!, $name: String!, $commandId: ID) {
    renameSquad(squadId: $squadId, name: $name, commandId: $commandId) {
      id
    }
  }
`);

export default function SquadScreen(): ReactNode {
  const t = useTranslations('squad');
  const { squadId, squadName, isOwner } = useMembership();
  const campaigns = usePages(Campaigns, { id: squadId }, ({ squad }) => squad.campaigns);
  const expansions = games.map(({ id, Expansions }) => Expansions && <Expansions key={id} />);

  return (
    <Screen kicker={t('kicker')} title={squadName} aside={isOwner && <RenameSquad />}>
      <Loaded answer={campaigns}>
        {({ nodes, hasMore }) => {
          const isNew = nodes.length === 0;
          const groups = groupBy(nodes, groupOf);
          return (
            <div className="columns">
              <div>
                <GamesInProgress campaigns={groups.get('playing') ?? []} />
                <RecoveryOffer />
                {!isNew && <BackupButton />}
                {isSite && <DurabilityNote hasSquad />}
                {isNew && expansions}
                {isNew && <FilesLink />}
                {games.map((game) => (
                  <div key={game.id} className="game-summary" data-game={game.slug}>
                    {game.NextReward && <game.NextReward />}
                    <WithinReach game={game} />
                  </div>
                ))}
              </div>
              <div>
                {!isNew && (
                  <PastGames
                    finished={groups.get('finished') ?? []}
                    archived={groups.get('archived') ?? []}
                    onOlder={hasMore ? campaigns.showMore : undefined}
                  />
                )}
                <DiscardedGames />
                <Members />
                <SquadPublicLinks />
                {!isNew && <FilesLink />}
                {!isNew && expansions}
                {isOwner && <DeleteSquad campaignIds={nodes.map(({ id }) => id)} />}
              </div>
            </div>
          );
        }}
      </Loaded>
    </Screen>
  );
}

function RenameSquad(): ReactNode {
  const t = useTranslations();
  const { squadId, squadName } = useMembership();
  const rename = useCommand(Rename);
  return (
    <RenameButton
      title={t('squad.rename')}
      label={t('welcome.squadName')}
      name={squadName}
      command={rename}
      onRename={(name, close) => rename.send({ squadId, name }, close)}
    />
  );
}
