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

type PlanningCard = ResultOf<typeof PlanningCards>['squad']['box']['planningCards'][number];

/** The kinds that the box has now. Only an open form should ask, since it asks again after every action. */
export function usePlanningCards(): PlanningCard[] {
  const { data } = useLiveQuery(PlanningCards, { squadId: useMembership().squadId });
  return data?.squad.box.planningCards ?? [];
}
