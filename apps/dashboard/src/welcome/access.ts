import { useNavigate } from 'react-router';
import { keepPass } from '../device/passes';
import { graphql, type ResultOf } from '../graphql/graphql';
import { squadPath, tablePath } from '../paths';

export const AccessFields = graphql(`
  fragment AccessFields on Access {
    token
    squad {
      id
      name
      example
    }
  }
`);

type Access = ResultOf<typeof AccessFields>;

export function useEnterSquad({
  replace,
  table,
}: {
  replace: boolean;
  table?: string;
}): (granted: { access: Access }) => Promise<void> {
  const navigate = useNavigate();
  return async ({ access: { token, squad } }) => {
    keepPass({ squadId: squad.id, token, name: squad.name, example: squad.example });
    await navigate(table ? tablePath(table) : squadPath(squad.id), { replace });
  };
}
