import type { Option } from '../../../components/table/menus';
import { useProspects } from '../../../components/table/use-prospects';
import type { Terrain } from '../model/state';

/** Leaves out what would be logged only for a challenge that the squad has, has just met, or cannot meet here. */
export function useUsefulOptions(
  campaignId: string,
  [first, twin = first]: Terrain[],
  options: (Option & { serves: string | null })[],
): Option[] {
  const alive = [useProspects(campaignId, first?.number ?? 1), useProspects(campaignId, twin?.number ?? 1)];
  const wanted = alive
    .flatMap(({ data }) => data?.alive ?? [])
    .filter(({ score }) => !score || score.count < score.goal)
    .map(({ challenge }) => challenge.id);
  return options.filter(({ serves }) => serves === null || wanted.includes(serves));
}
