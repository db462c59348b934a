// The handler of every command and query. The module provides all that this file exports.
export { AuthenticateHandler, ReauthenticateHandler } from './access/authenticate';
export { EditBoxHandler } from './box/edit-box';
export { ChooseCountingHandler } from './challenges/choose-counting';
export { ListAuditsHandler } from './challenges/list-audits';
export { ListVerdictChangesHandler } from './challenges/list-verdict-changes';
export { MarkMovedHandler } from './home/mark-moved';
export { AcceptAsMemberHandler } from './members/accept-as-member';
export { AcceptInvitationHandler } from './members/accept-invitation';
export { CreateSquadHandler } from './members/create-squad';
export { GetSquadHandler, ListInvitationsHandler } from './members/get-squad';
export { InviteHandler, CreateOwnerLinkHandler } from './members/invite';
export { ListSquadsHandler } from './members/list-squads';
export { RenameSquadHandler } from './members/rename-squad';
export { RevokeInvitationHandler, RevokeMemberHandler } from './members/revoke';
export { GetSquadContextHandler } from './squad-context';
