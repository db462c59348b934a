import { graphql, type ResultOf } from '../../../api/graphql';
import { useMembership } from '../../../api/membership';
import { useLiveQuery } from '../../../api/use-live-query';

const PlanningCards = graphql(`
  query PlanningCards($squadId: ID!) {
    squad(id: $squadId) {
      box: mandalorianBox {
        planningCards {
          id
          name
        }
      }
    }
  }
`);

export type PlanningCard = ResultOf<typeof PlanningCards>['squad']['box']['planningCards'][number];

export function usePlanningCards(): PlanningCard[] {
  const { data } = useLiveQuery(PlanningCards, { squadId: useMembership().squadId }, { lasting: true });
  return data?.squad.box.planningCards ?? [];
}
