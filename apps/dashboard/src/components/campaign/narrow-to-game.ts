import type { QueryResult } from '../../api/use-live-query';

interface WithBoard {
  board: { __typename: string };
}

export type NarrowedToGame<Campaign extends WithBoard, Name extends string> = Campaign & {
  board: Extract<Campaign['board'], { __typename: Name }>;
};

/** A campaign's state may be any game's; a game's own screens take only their own. */
export function narrowToGame<Campaign extends WithBoard, Name extends Campaign['board']['__typename']>(
  name: Name,
  { data, error }: QueryResult<{ campaign: Campaign }>,
): QueryResult<{ campaign: NarrowedToGame<Campaign, Name> }> {
  const fits = (campaign: Campaign): campaign is NarrowedToGame<Campaign, Name> => campaign.board.__typename === name;
  return { data: data && fits(data.campaign) ? { campaign: data.campaign } : undefined, error };
}
