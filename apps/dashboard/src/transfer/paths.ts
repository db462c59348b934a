import { squadPath } from '../paths';

export const filesPath = (squadId: string): string => `${squadPath(squadId)}/files`;

export const importPath = (squadId: string): string => `${filesPath(squadId)}/import`;
