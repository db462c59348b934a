// Every action but `override`, as the rule that decides it. A rule's second parameter is its action's input.

export { adoptBox } from './box/adopt';
export { endTerrain } from './campaign/advance';
export { debriefTerrain } from './campaign/debrief';
export { claimChallenges as claim, withdrawChallengeClaim as withdrawClaim } from './claims/claims';
export { eliminate, replace, wound } from './commandos/wounds';
export { chooseDraws, rollDice } from './draws/draw';
export { blast, closeCombat, detonate, flee, shoot } from './equipment/combat';
export { drop, pickUp, use } from './equipment/handling';
export { pickWolfCard, pickWolfEquipment } from './lone-wolf/picks';
export { correct } from './overrides/correct';
export { checkJam, playToken } from './reinforcements/effects';
export { drawToken, reinforce } from './reinforcements/step';
export { setUp } from './set-up/set-up';
export { turnOffAlarm } from './stealth/alarm';
export { checkStealth, meet, spotted } from './stealth/checks';
export { leave, move, unlockTrapDoor } from './stealth/moves';
export { bank, endTurn, spendBonus } from './turn/action-points';
export { beginLiveLog, dropLiveLog, proceed } from './turn/phases';
export { declineXp, giveXp, keepXp } from './xp/gain';
export { helpCivilians, objective } from './xp/objectives';
export { playXpCard } from './xp/play-card';
