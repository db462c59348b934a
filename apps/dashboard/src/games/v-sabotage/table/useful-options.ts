import type { Option } from '../../../components/table/menus';
import { isAlive } from '../../../components/table/use-prospects';
import type { TableProps } from '../model/table-query';

/** Leaves out what would be logged only for a challenge that the squad has, has just met, or cannot meet here. */
export function usefulOptions({ spansInPlay, board }: TableProps['campaign']): Option[] {
  const wanted = spansInPlay
    .flatMap(({ prospects }) => prospects.filter(isAlive))
    .filter(({ score }) => !score || score.count < score.goal)
    .map(({ challenge }) => challenge.id);
  return board.options.filter(({ serves }) => serves === null || wanted.includes(serves));
}
