import { useNavigate } from 'react-router';
import { graphql, type ResultOf } from '../../api/graphql';
import { saveCredential } from '../../device/credentials';
import { squadPath, tablePath } from '../../navigation/paths';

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
    saveCredential({ squadId: squad.id, token, name: squad.name, example: squad.example });
    await navigate(table ? tablePath(table) : squadPath(squad.id), { replace });
  };
}
