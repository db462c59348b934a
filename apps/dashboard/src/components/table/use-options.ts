import { useIsBehind, type VersionedCampaign } from '../../outbox/use-outbox';
import type { Option } from './menus';

/** Once actions queue up, the refusals on screen are of an earlier state. The server judges each action on arrival. */
export function useOptions(campaign: VersionedCampaign, options: Option[]): Option[] {
  return useIsBehind(campaign) ? options.map((option) => ({ ...option, refusal: null })) : options;
}
