import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { useCommand } from '../../api/use-command';
import { useLiveQuery } from '../../api/use-live-query';
import { SquadPublicLinks } from '../../components/feats/public-links';
import { RecoveryOffer } from '../../components/invitations/recovery';
import { BackupButton } from '../../components/storage/backup';
import { DurabilityNote } from '../../components/storage/storage-notes';
import { isSite } from '../../device/site';
import { games } from '../../games/registry/parts';
import { Loaded, RenameButton, Screen } from '../../ui';
import { WithinReach } from '../suggestions/within-reach';
import { FilesLink } from '../transfer/files-link';
import { NewestCampaigns } from './campaign-list';
import { DeleteSquad } from './delete-squad';
import { GamesInProgress } from './games-in-progress';
import { Members } from './members';
import { MoreGames, PastGames } from './past-games';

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
  const campaigns = useLiveQuery(NewestCampaigns, { id: squadId });
  const expansions = games.map(({ id, Expansions }) => Expansions && <Expansions key={id} />);

  return (
    <Screen kicker={t('kicker')} title={squadName} aside={isOwner && <RenameSquad />}>
      <Loaded answer={campaigns}>
        {({ squad: { playing, finished, archived, discarded, all } }) => {
          const isNew = playing.totalCount + finished.totalCount + archived.totalCount === 0;
          return (
            <div className="columns">
              <div>
                <GamesInProgress playing={playing} />
                <RecoveryOffer />
                {all.totalCount > 0 && <BackupButton />}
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
                {!isNew && <PastGames finished={finished} archived={archived.totalCount} />}
                <MoreGames group="discarded" total={discarded.totalCount} />
                <Members />
                <SquadPublicLinks />
                {!isNew && <FilesLink />}
                {!isNew && expansions}
                {isOwner && <DeleteSquad />}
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
