import { graphql, type ResultOf } from '../../api/graphql';
import { groupBy } from '../../data/group-by';
import { isRecord } from '../../data/type-guards';

export const OptionFields = graphql(`
  fragment OptionFields on ActionOption {
    action
    actor
    menu
    menuLabel
    label
    prompted
    secret
    ask {
      field
      label
      least
      most
    }
    refusal {
      message
      rule
    }
  }
`);

export type Option = ResultOf<typeof OptionFields>;
export type ActionValue = Option['action'];

/** The options that go behind one button. */
export interface Menu extends Pick<Option, 'actor' | 'prompted'> {
  key: string;
  id: string;
  label: string;
  options: Option[];
}

export function menusOf(all: readonly Option[]): Menu[] {
  const groups = groupBy(all, ({ prompted, actor, menu }) => JSON.stringify([prompted, actor, menu]));
  return [...groups].flatMap(([key, options]) =>
    options.slice(0, 1).map(({ menu, menuLabel, actor, prompted }) => ({
      ...{ key, actor, prompted, options },
      id: menu,
      label: menuLabel,
    })),
  );
}

export const isRefused = ({ options }: Menu): boolean => options.every(({ refusal }) => refusal);

export function actionOf({ action, ask }: Option, number?: number): ActionValue {
  if (!ask || number === undefined) return action;
  return Object.fromEntries(
    Object.entries(action).map(([name, input]) => [name, isRecord(input) ? { ...input, [ask.field]: number } : input]),
  );
}
