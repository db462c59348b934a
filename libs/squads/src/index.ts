export { Access, type Caller, type Sender } from './access/access';
export { Authenticate, Reauthenticate } from './access/authenticate';
export { Boxes } from './box/boxes';
export { EditBox } from './box/edit-box';
export { ChooseCounting } from './challenges/choose-counting';
export { CompletionsProjection, type EarnedChallenge, type StoredAudit } from './challenges/completions.projection';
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
export { MarkMoved } from './home/mark-moved';
export { catalog } from './locales/say';
export { AcceptAsMember } from './members/accept-as-member';
export { AcceptInvitation } from './members/accept-invitation';
export { CreateSquad } from './members/create-squad';
export { GetSquad, ListInvitations, type SquadView } from './members/get-squad';
export { Invite, CreateOwnerLink, type InvitationLink } from './members/invite';
export { ListSquads } from './members/list-squads';
export { RenameSquad } from './members/rename-squad';
export { RevokeInvitation, RevokeMember } from './members/revoke';
export { hashSecret, idGenerator, anonymousIdGenerator } from './ids-and-tokens';
export { squadStream, squadTopic, type Invitation, type Member, type Role, type Squad } from './squad';
export { GetSquadContext, SquadContextLoader } from './squad-context';
export { SquadsModule } from './squads.module';
export { SquadsProjection } from './squads.projection';
