import { Module } from '@nestjs/common';
import { Access } from './access/access';
import { Boxes } from './box/boxes';
import { AttemptRows } from './challenges/attempt-rows';
import { CompletionsProjection } from './challenges/completions.projection';
import { VerdictLog } from './challenges/verdict-log';
import * as handlers from './handlers';
import { HomesProjection } from './home/homes.projection';
import { LockOutCheck } from './members/lock-out';
import { PublicLinks } from './public-links/public-links';
import { SquadContextLoader } from './squad-context';
import { SquadWriter } from './squad-writer';
import { SquadsProjection } from './squads.projection';

@Module({
  providers: [
    SquadsProjection,
    HomesProjection,
    Boxes,
    PublicLinks,
    CompletionsProjection,
    AttemptRows,
    VerdictLog,
    Access,
    LockOutCheck,
    SquadContextLoader,
    SquadWriter,
    ...Object.values(handlers),
  ],
  exports: [
    Access,
    Boxes,
    SquadContextLoader,
    SquadsProjection,
    HomesProjection,
    CompletionsProjection,
    AttemptRows,
    VerdictLog,
    PublicLinks,
    SquadWriter,
  ],
})
export class SquadsModule {}
