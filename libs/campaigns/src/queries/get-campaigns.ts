import type { Page, PageRequest } from '@debrief/journal';
import type { Caller } from '@debrief/squads';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Campaign } from '../campaign';
import { CampaignRows, type CampaignFilter } from '../projections/campaign-rows';
import { CampaignReader, type Damage } from './campaign-reader';

export class GetCampaign extends Query<Campaign> {
  constructor(
    readonly caller: Caller,
    readonly id: string,
  ) {
    super();
  }
}

@QueryHandler(GetCampaign)
export class GetCampaignHandler implements IQueryHandler<GetCampaign> {
  constructor(private readonly reader: CampaignReader) {}

  async execute({ caller, id }: GetCampaign): Promise<Campaign> {
    return this.reader.open(caller, id);
  }
}

/** The campaigns of the caller's squad. */
export class ListCampaigns extends Query<Page<Campaign>> {
  constructor(
    readonly caller: Caller,
    readonly filter: CampaignFilter,
    readonly page: PageRequest,
  ) {
    super();
  }
}

@QueryHandler(ListCampaigns)
export class ListCampaignsHandler implements IQueryHandler<ListCampaigns> {
  constructor(private readonly campaigns: CampaignRows) {}

  async execute({ caller, filter, page }: ListCampaigns): Promise<Page<Campaign>> {
    return this.campaigns.page(caller.squad, filter, page);
  }
}

/** The damaged campaigns of the caller's squad. */
export class ListDamage extends Query<Damage[]> {
  constructor(readonly caller: Caller) {
    super();
  }
}

@QueryHandler(ListDamage)
export class ListDamageHandler implements IQueryHandler<ListDamage> {
  constructor(private readonly reader: CampaignReader) {}

  async execute({ caller }: ListDamage): Promise<Damage[]> {
    return this.reader.damage(caller.squad);
  }
}
