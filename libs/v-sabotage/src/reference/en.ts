const held = 'Holding it at any time on the terrain is enough.';
const unhurt = 'Not as a replacement. A wound spoils it even once healed, unless it came from an earlier terrain.';

export const en = {
  chapters: {
    setUp: {
      title: 'Set-up',
      rules: {
        'vs.modes': {
          title: 'Game modes',
          book: 'Mix XP, Campaign and Lone Wolf as you like, as long as Lone Wolf comes with XP. Any mode puts the 21 Ghost event cards in the deck.',
        },
        'vs.red-dice': {
          title: 'Red and blue dice',
          book: 'On a red die a second 6 takes the place of the 1. A die with no colour named is blue, and runs from 1 to 6.',
        },
        'vs.pool': {
          title: 'The commando pool',
          book: 'There is room for 5 commandos, and for 8 once Résistance or Secret Weapons is in play. To bring in a bonus commando, leave another out.',
          ruling: 'A commando that you add to your box plays like one of the base game, and has no challenge.',
        },
        'vs.bonus-commandos': {
          title: 'Bonus commandos',
          book: 'Only three are tied to an expansion: Jamie Finnlock to Résistance, Aneke and VFI Intel Officer to Secret Weapons. Death Cheater, Gander and Sergeant Bruno fit any game.',
        },
        'vs.gander': {
          title: 'Gander the dog',
          book: 'Leave him out when you count commandos. He keeps the advantages of a uniform whatever happens, but he can be seen, and that can set off the alarm.',
          ruling:
            'He fills a place in the pool, and matters when a rule looks for someone visible. He gets no XP card, never joins midway, and is the subject of one challenge only: his own.',
        },
        'vs.crowding': {
          title: 'Too many commandos',
          base: 'The alarm goes off when a terrain holds more commandos than its card calls for. Gander is never the one too many.',
        },
        'vs.ss-tokens': {
          title: 'SS tokens',
          book: 'The 40 SS tokens change only the look of the enemy. For each that goes into the reserve, take out a token whose symbols match.',
        },
        'vs.bonus-operations': {
          title: 'Bonus operations',
          book: 'When you build a campaign, treat all four as if they came in the base box.',
        },
      },
    },
    campaign: {
      title: 'Campaign mode',
      rules: {
        'vs.campaign.length': {
          title: 'Length of a campaign',
          book: 'Chain two operations, or as many more as you own.',
          ruling: 'No operation is played a second time.',
        },
        'vs.campaign.headcount': {
          title: 'One team size throughout',
          book: 'Every operation card in a campaign shows the same number of commandos.',
          base: 'The base box has 9 operations of 1 to 3 terrains, most of them for 3 or 4 commandos. Secret Weapons has 5.',
          assumed: 'Where Debrief does not know that number it guesses 3, and refuses nothing on a guess.',
        },
        'vs.campaign.boxes': {
          title: 'Boxes in a campaign',
          book: 'Pick freely from the base box and Ghost. Add Résistance or Secret Weapons if you own it, but never both.',
        },
        'vs.campaign.expansion-setup': {
          title: 'Setting up with an expansion',
          book: 'A single operation from an expansion puts its components in the whole campaign. On a base terrain, each medium or large tile gets a gas barrel while they last, and a Goliath nest goes outdoors: on a medium tile if there is one, otherwise on a large one.',
          ruling: 'Both expansions bring the barrels. Only Secret Weapons brings the nest.',
        },
        'vs.campaign.advance': {
          title: 'Moving on',
          book: 'You must win an operation to begin the next.',
          ruling: 'Lose one terrain and the campaign is lost. You keep the challenges earned until then.',
        },
        'vs.carry-over': {
          title: 'What carries over',
          book: 'Commandos take everything with them: equipment, +1 and -1 AP tokens, uniforms, XP cards. No deck or reserve is rebuilt either, so danger and luck tokens not yet drawn are still waiting.',
        },
        'vs.after-terrain': {
          title: 'After a won terrain',
          book: 'Challenges, medals and their XP cards come first. Then tidy up: drawn danger and luck tokens to the reserve, yellow cards face up, loose equipment to the discard, enemies to their reserve, tiles to the box. Flip the terrain card and lay out the next.',
        },
        'vs.parallel': {
          title: 'Parallel terrains',
          book: 'Finish both before you put drawn tokens back or lay out another terrain. Yellow cards do not wait: those used on the finished one turn face up straight away.',
        },
      },
    },
    xp: {
      title: 'XP mode',
      rules: {
        'vs.xp.start': {
          title: 'Starting with XP',
          book: 'Nobody but a Lone Wolf begins with cards, and none outlasts the operation or campaign. Shuffle a yellow deck and a blue one, without the medal cards you have yet to unlock, and pile the 21 danger tokens face down.',
          ruling: 'A Lone Wolf card never enters a deck, even after it is lost or given up.',
          assumed: 'Of the 32 cards without a medal, 13 are yellow, 13 blue, and 6 are the Lone Wolf’s.',
        },
        'vs.xp.trigger': {
          title: 'Earning an XP card',
          book: 'Finish an objective, down to its last step, and pick a commando on that terrain to get a card. The civilians of Gare (station) and École (school), in Résistance, are worth one too.',
        },
        'vs.xp.danger-first': {
          title: 'The danger token comes first',
          book: 'A card has its price: before you draw it, slip a danger token into the enemy reserve without looking.',
          ruling: 'Once the pile has run out, cards are free.',
        },
        'vs.xp.draw': {
          title: 'Drawing XP cards',
          book: 'Look at the top card of each colour and choose between them. The one you leave goes to the bottom of its deck.',
          ruling: 'If one deck is empty, you see only the other’s card.',
        },
        'vs.xp.limit': {
          title: 'How many XP cards',
          book: 'A commando has room for 3 cards, a Lone Wolf for 6.',
          ruling: 'While someone on the terrain has room, the card must go to such a commando.',
        },
        'vs.xp.replace': {
          title: 'Swapping an XP card',
          book: 'If nobody has room, the new card can take the place of an old one, or be turned down. Either way it costs no danger token.',
          ruling: 'Only commandos on that terrain are considered. The old card goes to the bottom of its deck.',
        },
        'vs.xp.play': {
          title: 'Playing an XP card',
          book: 'It takes no AP, and helps nobody but its owner. Turn a yellow card over after use, until the terrain ends. A blue card states its own conditions.',
        },
        'vs.xp.lost': {
          title: 'Losing XP cards',
          book: 'When a commando is eliminated, its cards return to the bottom of their decks. A replacement inherits none.',
        },
      },
    },
    tokens: {
      title: 'Danger and luck tokens',
      rules: {
        'vs.tokens.redraw': {
          title: 'Draw again',
          book: 'A danger or luck token does not fill an entrance. Keep drawing for that entrance until you get a regular enemy, an elite or a Ø.',
          assumed:
            'The book gives the totals, 21 danger and 12 luck, but not the copies of each kind. Enter yours in the box.',
        },
        'vs.tokens.timing': {
          title: 'When tokens take effect',
          book: 'Place every reinforcement and roll any stealth checks. Only then play the tokens, in any order, on that terrain. All this is one step, and +1 AP tokens must wait for its end.',
          ruling: 'The book shows the ten tokens only as icons. Their names are ours.',
        },
        'vs.tokens.stack': {
          title: 'Several of a kind',
          book: 'Play each copy you drew. New Direction is the exception: a second one that turn does nothing.',
        },
        'vs.tokens.set-aside': {
          title: 'Played tokens',
          book: 'Keep them on the card of the next terrain. They rejoin the reserve when you lay that terrain out, and no sooner.',
        },
        'vs.danger.extra-reinforcements': {
          title: 'Danger: Extra Reinforcements',
          book: 'Draw once more for every enemy entrance, whatever the alarm. This can turn up further danger or luck tokens.',
        },
        'vs.danger.early-move': {
          title: 'Danger: Early Move',
          book: 'Enemies get a move right now, on top of their usual one. Those with a German officer (Résistance) get two.',
        },
        'vs.danger.new-direction': {
          title: 'Danger: New Direction',
          book: 'If nobody is visible when enemies move, turn over another event card. Use only its direction, then discard it.',
        },
        'vs.danger.vigilance': {
          title: 'Danger: Vigilance',
          book: 'For the rest of the turn, roll an extra die in each stealth check.',
        },
        'vs.danger.jam': {
          title: 'Danger: Jam',
          book: 'Every commando with an MP40, StG44 or MG42 tests one of them with a die. A 1 sends it to the discard.',
        },
        'vs.luck.second-wind': {
          title: 'Luck: Second Wind',
          book: 'One commando either sheds a -1 AP token or acts once more this turn.',
          ruling: 'That commando can be on either terrain. It does not lift critical condition.',
        },
        'vs.luck.withdrawal': {
          title: 'Luck: Withdrawal',
          book: 'Four enemies leave for their reserve and drop nothing. You cannot pick one on your own tile, or one that guards an objective.',
          ruling: 'If there are not four to pick, take those there are.',
        },
        'vs.luck.all-clear': {
          title: 'Luck: All Clear',
          book: 'The alarm stops, provided that nobody is visible. If someone is, one commando takes a +1 AP token or acts once more this turn instead.',
        },
        'vs.luck.closed-entrance': {
          title: 'Luck: Closed Entrance',
          book: 'A terrain with at least 4 enemy entrances loses one. On any other, the sledgehammer enemies leave, even from behind an entrance, unless they guard an objective.',
        },
        'vs.luck.panic': {
          title: 'Luck: Panic',
          book: 'A Spotted token becomes a Flee token for good. Look for it in the equipment reserve, then in the discard. There are only 4 Flee tokens.',
        },
        'vs.flee': {
          title: 'Flee tokens',
          book: 'Enemies on the tile where one turns up run away. Treat them as eliminated, with an equipment token each, and discard the Flee token.',
          ruling: 'It is discarded even if nobody ran.',
        },
      },
    },
    loneWolf: {
      title: 'Lone Wolf mode',
      rules: {
        'vs.wolf.commando': {
          title: 'Who can be the Lone Wolf',
          book: 'One commando goes in, with or without Gander. Take it from the base box or from the expansion in play. Of the bonus commandos only Death Cheater qualifies.',
        },
        'vs.wolf.allowance': {
          title: 'The Lone Wolf’s allowance',
          book: 'It grows with the team that you replace. For 1 to 6 commandos: 0, 2, 4, 6, 8 or 10 random luck tokens in the enemy reserve; 0, 1, 2, 2, 3 or 3 Lone Wolf cards; 0, 1, 1, 2, 2 or 3 pieces of equipment. These cards cost no danger token, but use up some of your 6 places.',
          ruling:
            'When every action is logged, picks not made by the first commando phase are lost. Otherwise they can be entered later.',
        },
        'vs.wolf.equipment': {
          title: 'The Lone Wolf’s equipment',
          book: 'Help yourself from the equipment reserve, except to an MG42 or a StG44. You may leave starting equipment behind in exchange.',
        },
        'vs.wolf.binome': {
          title: 'The Binôme (Buddy) card',
          book: 'A Lone Wolf must take it for Snowflake, Wipe, Flail, Victory, Knighthood, Steam, Atlanteia and One Eyed Ghost, and on the terrains Base Souterraine (underground base), Route de Forêt (forest road), Tour Eiffel, Atelier d’Ingénieurs (engineers’ workshop) and Bocage Normand (Normandy hedgerows).',
          ruling:
            'One of these anywhere in the campaign is enough. The card uses up a pick, and you get it even if you have none.',
        },
        'vs.wolf.parallel': {
          title: 'A Lone Wolf on parallel terrains',
          book: 'Enemies take their phase on both terrains, wherever you are, and even when a trap door has taken you off both.',
        },
      },
    },
    base: {
      title: 'The base game',
      rules: {
        'vs.turn': {
          title: 'A turn',
          base: 'Each terrain in play gets an event card. The commandos act. Enemies then arrive, move and attack, in that order. Last, see whether the terrain is over.',
        },
        'vs.action-points': {
          title: 'Action points (AP)',
          base: 'Commandos take turns, with 3 AP less one for each wound. Most things cost 1: a move, an attack, equipment, a trap door, an objective, the alarm, saving a +1 AP token. Sneaking onto a medium tile costs 2. Picking up, dropping and setting off TNT are free.',
          ruling:
            'A commando’s turn ends when another acts. Using a token uses it up; pick it up again if it should stay.',
        },
        'vs.stealth': {
          title: 'Stealth',
          base: 'A large tile or a noisy shot gives you away, and an empty small tile hides you again. When you share a tile with enemies, make a stealth check with a die for each.',
          ruling: 'You say when a uniform covers a move. Being seen costs the uniform.',
          assumed: 'One die showing 1 or 2 is enough to be seen.',
        },
        'vs.alarm': {
          title: 'The alarm',
          base: 'It goes off on the terrain where a commando is seen, and doubles reinforcements to two an entrance. You get one chance a terrain to turn it off, with a stealthy commando.',
        },
        'vs.wounds': {
          title: 'Wounds and critical condition',
          base: 'A commando in critical condition cannot act, and is eliminated unless a first aid kit comes in time. Tell Debrief when that happens, and who steps in from the pool.',
          assumed: 'It takes 3 wounds to get there, and a kit heals 1.',
        },
        'vs.loot': {
          title: 'What enemies drop',
          base: 'Swap each enemy you eliminate for an equipment token, and put the enemy back in its reserve.',
        },
        'vs.terrain-end': {
          title: 'Winning or losing a terrain',
          base: 'To win, finish every objective and get someone out. You lose when no commando is left, or when you give up. The English edition calls a terrain a level.',
          ruling: 'Anyone still there when you call it won is eliminated.',
        },
      },
    },
    medals: {
      title: 'Challenges and medals',
      rules: {
        'vs.challenge.when': {
          title: 'When challenges count',
          book: 'Go through the sheet after each terrain that you win, never after a loss. A squad scores each challenge one time only.',
          ruling: 'A challenge looks at that one terrain, unless it names an operation or a campaign.',
        },
        'vs.challenge.consistent': {
          title: 'Claims that agree',
          ruling:
            'Claims that cannot all be true on one terrain are refused together. For the lone survivor, say who fell: those commandos leave the team.',
        },
        'vs.medal.track': {
          title: 'The medal track',
          book: 'Each point is a box. Fill the six rows from the top, carrying spare points down; completing a row wins its medal. The first row has 5 boxes.',
          assumed: 'The others have 10, 13, 16, 20 and 24. Count yours, and correct them in the box.',
        },
        'vs.medal.unlock': {
          title: 'Medal cards',
          book: 'Find the XP card that bears your new medal and lay it on top of its deck. It is yours in all games from then on. The first is Endurance, a yellow card; the Victoria Cross has none.',
          ruling: 'Six cards share five medals, so one medal can bring more than one.',
        },
      },
    },
  },
  challengeRulings: {
    'vs.challenge.mg42-nest': 'Add up every shot from that nest, whoever fires.',
    'vs.challenge.no-grenade': held,
    'vs.challenge.no-first-aid': held,
    'vs.challenge.no-crowbar': held,
    'vs.challenge.no-panzerfaust': held,
    'vs.challenge.no-binoculars': held,
    'vs.challenge.unused-silent-weapon': held,
    'vs.challenge.no-loot': 'It takes at least one elimination.',
    'vs.challenge.three-dangers': 'The tokens go in once, before the first operation that is long enough.',
    'vs.challenge.quick-exit': 'An eliminated commando did not get out.',
    'vs.challenge.lone-survivor': 'It takes two or more going in.',
    'vs.challenge.veteran': 'Playing it is not enough: it must be won.',
    'vs.challenge.unhurt-sniper': unhurt,
    'vs.challenge.unhurt-sapper': unhurt,
    'vs.challenge.unhurt-medic': unhurt,
    'vs.challenge.unhurt-officer': unhurt,
    'vs.challenge.unhurt-scout': unhurt,
    'vs.challenge.unhurt-death-cheater': unhurt,
    'vs.challenge.unhurt-spy': unhurt,
    'vs.challenge.unhurt-soe-agent': unhurt,
    'vs.challenge.unhurt-saboteur': unhurt,
    'vs.challenge.unhurt-gunner': unhurt,
    'vs.challenge.unhurt-intelligence-agent': unhurt,
    'vs.challenge.unhurt-butcher': unhurt,
    'vs.challenge.one-with-three-xp': 'Count when the terrain is won. More than 3 will do.',
    'vs.challenge.four-with-three-xp': 'They can be spread over two parallel terrains.',
    'vs.challenge.alarm-off': 'It takes a commando’s action. A luck token does not count.',
    'vs.challenge.two-unseen': 'A replacement is not one of the two.',
  },
};
