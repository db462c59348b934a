export { Access, type Caller, type Sender } from './access/access';
export { Authenticate, Reauthenticate } from './access/authenticate';
export { Boxes } from './box/boxes';
export { EditBox } from './box/edit-box';
export { GetFirstFormat } from './box/get-first-format';
export { AttemptRows, type StoredAttempt } from './challenges/attempt-rows';
export { ChooseCounting } from './challenges/choose-counting';
export { CompletionsProjection, type EarnedChallenge, type StoredAudit } from './challenges/completions.projection';
export { GetBestAttempt } from './challenges/get-best-attempt';
export { ListAudits } from './challenges/list-audits';
export { ListVerdictChanges } from './challenges/list-verdict-changes';
export {
  verdictCauses,
  VerdictLog,
  type ChangeFilter,
  type LoggedChange,
  type HeadChange,
} from './challenges/verdict-log';
export { HomesProjection, homeStream, type HomeEvent } from './home/homes.projection';
export { Host } from './home/host';
export { DeleteSquad } from './home/delete-squad';
export { MarkMoved } from './home/mark-moved';
export { catalog } from './locales/say';
export { AcceptAsMember } from './members/accept-as-member';
export { AcceptInvitation } from './members/accept-invitation';
export { CheckInvitation } from './members/check-invitation';
export { ChangeRole } from './members/change-role';
export { CreateSquad } from './members/create-squad';
export { CreateToken } from './members/create-token';
export { GetMemberAccess, SignOutDevice, type MemberAccess } from './members/devices';
export { ForgetPerson } from './members/forget-person';
export { GetSquad, ListInvitations, type SquadView } from './members/get-squad';
export { Invite, CreateOwnerLink, type InvitationLink } from './members/invite';
export { ListNotices } from './members/list-notices';
export { ListSquads } from './members/list-squads';
export { idsOf, memberOf } from './members/member-ids';
export { MergeMembers } from './members/merge-members';
export { currentName, isSameName, withoutForgottenNames } from './members/names';
export { RenameMember } from './members/rename-member';
export { RenameSquad } from './members/rename-squad';
export { RevokeInvitation, RevokeMember } from './members/revoke';
export { readShortCode } from './members/short-code';
export { hashSecret, idGenerator, anonymousIdGenerator } from './ids-and-tokens';
export type { PublicLink, SharedSubject } from './public-links/public-link';
export { PublicLinks } from './public-links/public-links';
export { RevokePublicLink } from './public-links/revoke-public-link';
export { SquadWriter, type SquadRequest } from './squad-writer';
export {
  noticeKinds,
  signInMethods,
  squadStream,
  squadTopic,
  type Device,
  type Invitation,
  type Member,
  type Notice,
  type Role,
  type Squad,
  type SquadEvent,
} from './squad';
export { GetSquadContext, SquadContextLoader } from './squad-context';
export { SquadsModule } from './squads.module';
export { SquadsProjection } from './squads.projection';
