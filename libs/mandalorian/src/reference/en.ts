const played = 'Abandoning a mission is not playing it.';
const discards = 'The discarded cards come back when the deck is reshuffled.';

export const en = {
  chapters: {
    setUp: {
      title: 'Set-up',
      rules: {
        'ma.mission': {
          title: 'Choosing a mission',
          book: 'There are four story missions, four advanced ones and four mercenary ones; a mercenary mission also needs one of the four boards. Settle mode and difficulty, follow the mission’s instructions, then go on from step 2 of the usual set-up.',
          base: 'One to four can play.',
        },
        'ma.mode': {
          title: 'Game modes',
          book: 'Play the mission’s own characters if there are enough to go round, or play in sandbox mode. Shared characters suit any story mission, a mercenary one only in solo, and an advanced one never.',
          base: 'In sandbox mode you pick whoever you like.',
          assumed: 'Except in story mission 1, a mission allows any character until you enter its cast in the box.',
        },
        'ma.difficulty': {
          title: 'Difficulty',
          book: 'Novice gives more health, and no one-use ability. From Standard up, use the advanced character cards. Hands hold 4 cards, and only 3 on Veteran and Expert. Expert also changes the threat tokens, in any mission.',
          assumed: 'Health is 5, and 6 on Novice, until you enter each character’s.',
        },
        'ma.expert-tokens': {
          title: 'Expert threat tokens',
          book: 'For Expert, begin by trading every token with one yellow light for the 38 with two red lights. Tokens with no light stay in every game. Flip the E-Web to get its expert version; the AT-ST has a separate one.',
        },
        'ma.advanced.players': {
          title: 'Advanced missions: players',
          book: 'They cannot be played solo.',
        },
        'ma.advanced.required': {
          title: 'The required character',
          book: 'The sheet of an advanced mission names a character whom someone must play. Sandbox mode does not lift this.',
          assumed: 'Debrief does not know who it is, and checks only once you enter it in the box.',
        },
        'ma.advanced.motivation': {
          title: 'Motivation cards',
          book: 'In the first three advanced missions a secret card makes you Loyal or a Traitor, and everyone may turn out Loyal. The fourth has no cards, because all know who the Warlord is. When a character is defeated, reveal its player’s card: play goes on if it is Traitor. A failed mission is the traitor’s win.',
          assumed: 'The deal is from one Traitor card and as many Loyal cards as players.',
          ruling:
            'Whoever takes the seat of a player removed from the squad draws again, from the cards that no other seat holds.',
        },
      },
    },
    turn: {
      title: 'A turn',
      rules: {
        'ma.turn': {
          title: 'Steps of a turn',
          base: 'Act, resolve events, then draw back up to a full hand; spare cards are kept. Whoever’s turn it is breaks ties and makes the choices.',
        },
        'ma.actions': {
          title: 'Actions',
          base: 'You must play two skill cards, each in its own slot, though you need not use the action. An additional action takes a third card and a third slot. A free action takes neither.',
          assumed: 'A character has three cards of each strength, from 1 to 4.',
        },
        'ma.tactical': {
          title: 'Tactical cards',
          base: 'A tactical card has no strength, so you do not move, attack, use Intel or plan with it. You may play it on any slot, but its own ability works only on the slot that it names.',
        },
        'ma.bonus-icon': {
          title: 'Bonus icons',
          base: 'On the slot that its icon shows, the card acts as if it were 1 stronger. The slot’s total still counts the printed number.',
        },
        'ma.deck': {
          title: 'Skill decks',
          base: 'A character begins with 12 skill cards, and gains more as the guide deck unlocks them. Add those in your box.',
        },
        'ma.slots': {
          title: 'Slots, events and crises',
          base: 'Check the slots from the left, adding printed strengths and disrupt tokens; each begins the mission with one token. Reaching 5 brings an event and clears the slot. Going past 5 brings a crisis first, unless a tactical card holds the total at 5. A slot that gets there during the step resolves as well.',
        },
        'ma.enemies': {
          title: 'Enemies',
          base: 'Melee, Blaster and Sharpshooter enemies wait for an event, then go after the closest character for 1 damage. They fall when damage equals health. Sentry deals 1 if you stop within range 1, Grapple deals 1 if you leave, and Sabotage disrupts the lowest slot after an event moves it.',
        },
        'ma.planning': {
          title: 'Planning cards',
          base: 'To plan, draw a card for each point of strength. You may keep one and leave one on top of the deck; the others are discarded. You cannot keep Bad Luck, or a kind that you already hold. Shuffle the discards when the deck runs out.',
          assumed: 'How the 20 cards divide into kinds is a guess. Enter yours in the box.',
        },
        'ma.shared': {
          title: 'Shared characters and solo',
          base: 'Two characters’ cards make one deck, from which every player draws a hand. Each card moves its own character. A solo game always works this way.',
        },
        'ma.defeat': {
          title: 'A defeated character',
          base: 'Damage equal to health defeats a character, which normally loses the mission. Some missions have a rule of their own for it.',
        },
        'ma.child': {
          title: 'Carrying the Child',
          base: 'The Child appears from mission 2 on. Whoever picks it up is stuck with it, until damage gets through and it runs off.',
        },
      },
    },
    enemies: {
      title: 'Enemy abilities',
      rules: {
        'ma.disrupted': {
          title: 'Disrupted enemies',
          book: 'A disrupt token switches off an enemy’s abilities. Its next move or attack, even one that the Warlord orders, only removes a token.',
          base: 'Two tokens are the most it can have.',
        },
        'ma.two-classes': {
          title: 'Enemies of two classes',
          book: 'Either icon activates it, but one event card never gives it a second move or a second attack.',
        },
        'ma.sentry': {
          title: 'Sentry',
          base: 'A character who ends a move within range 1 of it takes 1 damage.',
        },
        'ma.grapple': {
          title: 'Grapple',
          base: 'A character who leaves its space takes 1 damage.',
        },
        'ma.sabotage': {
          title: 'Sabotage',
          base: 'After it moves in the event step, put a disrupt token on the slot with the lowest total.',
        },
        'ma.tough': {
          title: 'Tough',
          book: 'Whatever damages it, Retaliate too, discard from the bottom of the planning deck. If the card is Defend, it takes 1 less. Discard even when that could not save it.',
        },
        'ma.tough.once': {
          title: 'Tough: once an action',
          book: 'When one action hits it twice, as a flamethrower does, the second hit goes straight through.',
        },
        'ma.tough.exceptions': {
          title: 'Tough: exceptions',
          book: 'Skip the discard for a disrupted enemy, and for damage that is moved onto it rather than dealt.',
        },
        'ma.tough.committed': {
          title: 'Tough: no second thoughts',
          book: 'Decide everything else about the hit before you see the card. Afterwards it is too late.',
        },
        'ma.steadfast': {
          title: 'Steadfast',
          book: 'It ignores being moved by Intel, and only by Intel.',
        },
        'ma.hunter': {
          title: 'Hunter',
          book: 'Events send it after the character who has the least health remaining. If that one is out of reach when it attacks, it settles for the closest in range.',
        },
        'ma.barrage': {
          title: 'Barrage',
          book: 'Everyone in range is hit, one by one, in the current player’s order. Defeat it midway and the rest are spared. A single disrupt token spares them all.',
        },
      },
    },
    warlord: {
      title: 'The Warlord',
      rules: {
        'ma.warlord.turn': {
          title: 'The Warlord’s turn',
          book: 'In advanced mission 4 one player leads the enemy and has no character. Their turn comes round like any other, but skips all three usual steps.',
        },
        'ma.warlord.not-a-character': {
          title: 'The Warlord and events',
          book: 'No event can pick the Warlord as its target, and an event’s choices stay with the current player.',
        },
        'ma.warlord.gideon': {
          title: 'Moving Moff Gideon',
          book: 'The Warlord steers Gideon whenever an event moves him, in any legal direction, and may stop short.',
        },
        'ma.warlord.child': {
          title: 'Gideon and the Child',
          book: 'He needs to be on the move to grab the Child, whether from the board or from another enemy in his space.',
        },
        'ma.warlord.crises': {
          title: 'Several crises',
          book: 'Nothing stops the Warlord from repeating an option within a turn.',
        },
        'ma.warlord.mobilize': {
          title: 'Mobilizing',
          book: 'Sabotage stays quiet when its enemy is mobilized.',
          ruling: 'The Warlord can mobilize in their own turn, and in a crisis.',
        },
      },
    },
    characters: {
      title: 'Characters and the Child',
      rules: {
        'ma.child-deck.draw': {
          title: 'Drawing from the Child’s deck',
          book: 'While you carry the Child, one card of your draw step can come from its deck. That is the only way to get one. Shared characters count as carrying if either does.',
        },
        'ma.child-deck.play': {
          title: 'Playing the Child’s cards',
          book: 'Once in your hand it is an ordinary skill card, with or without the Child. With shared characters you choose who uses it, and whom an event means when it points at that card.',
        },
        'ma.child-deck.discard': {
          title: 'The Child’s discards',
          book: 'Keep them apart from the others, and shuffle them when the Child’s deck is empty.',
        },
        'ma.ability': {
          title: 'One-use abilities',
          book: 'An advanced character card has one. Use it if you wish, do all that it does not leave optional, and flip the card; only an effect flips it back. The current player decides for shared characters, and orders abilities that coincide.',
        },
        'ma.out-of-action': {
          title: 'Out of action',
          book: 'After Self-Destruct, IG-11 is gone: no more turns, and nothing can affect it. What it carried, the Child too, stays face up where it stood. An objective that gathers everyone does without it.',
          ruling: 'Its planning cards are discarded.',
        },
        'ma.out-of-action.result': {
          title: 'Out of action is not defeated',
          book: 'The mission goes on and the Motivation card stays hidden. That player still shares the fate of their side.',
        },
        'ma.all-down': {
          title: 'Nobody left standing',
          book: 'Should the last character fall or go out of action without the mission failing, nobody wins, not even a traitor.',
        },
      },
    },
    clanOfTwo: {
      title: 'Clan of Two',
      rules: {
        'ma.clan-of-two': {
          title: 'Clan of Two, and your own additions',
          base: 'Clan of Two adds four boards with a story mission each, four mercenary missions, more characters and the planning card Mobilize. Tick it in your box. Debrief knows only Ahsoka Tano by name, so add its other characters as your own.',
          ruling:
            'Its missions and your own tick no challenge, and leave a run alone. Its characters and your own may play any mission.',
          assumed: 'There are 2 Mobilize cards, until you enter how many you have.',
        },
        'ma.fast': {
          title: 'Fast',
          base: 'It goes 1 space further whenever it moves.',
        },
        'ma.parting-blow': {
          title: 'Parting Blow',
          base: 'As it is defeated, it deals 1 damage to one character who shares its space.',
        },
        'ma.vigilant': {
          title: 'Vigilant',
          base: 'It never takes a disrupt token, and no card lets you ignore its abilities.',
        },
        'ma.duel': {
          title: 'Duel',
          base: 'You must share its space to damage it. Each time that you do, draw a Duel card.',
        },
      },
    },
  },
  challengeRulings: {
    'ma.challenge.share-the-load': 'A solo game qualifies.',
    'ma.challenge.mission-1-bis': 'It is still a story mission: you can play it solo, and it ticks no advanced box.',
    'ma.challenge.mission-2-bis': discards,
    'ma.challenge.mission-4-bis': discards,
    'ma.challenge.trust-no-one': played,
    'ma.challenge.legendary-mercenary': played,
    'ma.challenge.history-repeats':
      'Stay in one campaign and on one difficulty. Any story mission but the next, or one abandoned, ends the run; other kinds leave it alone. A variant counts as its story mission.',
  },
};
