import { passes } from '../device/passes';
import { useStored } from '../device/stored';
import { useMembership } from '../frame/membership';

export function useToken(): string | undefined {
  const { squadId } = useMembership();
  return useStored(passes).find((pass) => pass.squadId === squadId)?.token;
}
