import { Module } from '@nestjs/common';
import { Access } from './access/access';
import { AuthenticateHandler, ReauthenticateHandler } from './access/authenticate';
import { Boxes } from './box/boxes';
import { EditBoxHandler } from './box/edit-box';
import { ChooseCountingHandler } from './challenges/choose-counting';
import { CompletionsProjection } from './challenges/completions.projection';
import { ListAuditsHandler } from './challenges/list-audits';
import { ListVerdictChangesHandler } from './challenges/list-verdict-changes';
import { VerdictLog } from './challenges/verdict-log';
import { AcceptAsMemberHandler } from './members/accept-as-member';
import { AcceptInvitationHandler } from './members/accept-invitation';
import { CreateSquadHandler } from './members/create-squad';
import { GetSquadHandler, ListInvitationsHandler } from './members/get-squad';
import { InviteHandler, CreateOwnerLinkHandler } from './members/invite';
import { ListSquadsHandler } from './members/list-squads';
import { RenameSquadHandler } from './members/rename-squad';
import { RevokeInvitationHandler, RevokeMemberHandler } from './members/revoke';
import { GetSquadContextHandler, SquadContextLoader } from './squad-context';
import { SquadWriter } from './squad-writer';
import { SquadsProjection } from './squads.projection';

@Module({
  providers: [
    SquadsProjection,
    Boxes,
    CompletionsProjection,
    VerdictLog,
    Access,
    SquadContextLoader,
    SquadWriter,
    AuthenticateHandler,
    ReauthenticateHandler,
    CreateSquadHandler,
    RenameSquadHandler,
    InviteHandler,
    CreateOwnerLinkHandler,
    AcceptInvitationHandler,
    AcceptAsMemberHandler,
    RevokeMemberHandler,
    RevokeInvitationHandler,
    EditBoxHandler,
    GetSquadHandler,
    ListSquadsHandler,
    ListInvitationsHandler,
    GetSquadContextHandler,
    ListAuditsHandler,
    ListVerdictChangesHandler,
    ChooseCountingHandler,
  ],
  exports: [Access, Boxes, SquadContextLoader, SquadsProjection, CompletionsProjection, VerdictLog],
})
export class SquadsModule {}
