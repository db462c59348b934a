import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { WithinReach } from '../challenges/within-reach';
import { useMembership } from '../frame/membership';
import { games } from '../games/games';
import { usePages } from '../graphql/use-pages';
import { groupBy } from '../group-by';
import { Loaded } from '../look/loaded';
import { Screen } from '../look/screen';
import { Members } from '../members/members';
import { FilesLink } from '../transfer/files-link';
import { Campaigns, shelfOf } from './campaign-list';
import { GamesInProgress } from './games-in-progress';
import { PastGames } from './past-games';
import { RenameSquad } from './rename-squad';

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
          const shelves = groupBy(nodes, shelfOf);
          return (
            <div className="columns">
              <div>
                <GamesInProgress campaigns={shelves.get('playing') ?? []} />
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
                    finished={shelves.get('finished') ?? []}
                    archived={shelves.get('archived') ?? []}
                    onOlder={hasMore ? campaigns.showMore : undefined}
                  />
                )}
                <Members />
                {!isNew && <FilesLink />}
                {!isNew && expansions}
              </div>
            </div>
          );
        }}
      </Loaded>
    </Screen>
  );
}
