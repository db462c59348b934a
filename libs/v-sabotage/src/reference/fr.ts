import type { en } from './en';

const held = 'Il suffit de l’avoir possédé à un moment sur le terrain.';
const unhurt =
  'Pas en remplaçant. Une blessure, même guérie, le fait échouer, sauf si elle vient d’un terrain précédent.';

export const fr: typeof en = {
  chapters: {
    setUp: {
      title: 'Mise en place',
      rules: {
        'vs.modes': {
          title: 'Modes de jeu',
          book: 'Associez à votre guise XP, Campagne et Loup Solitaire, pourvu que Loup Solitaire aille avec XP. Chacun de ces modes fait entrer les 21 cartes événement de Ghost dans la pile.',
        },
        'vs.red-dice': {
          title: 'Dés rouges et bleus',
          book: 'Sur un dé rouge, un second 6 prend la place du 1. Sans couleur précisée, un dé est bleu et va de 1 à 6.',
        },
        'vs.pool': {
          title: 'La réserve des commandos',
          book: 'Elle a 5 places, et 8 dès que Résistance ou Secret Weapons est en jeu. Pour y faire entrer un commando bonus, écartez-en un autre.',
          ruling: 'Un commando que vous ajoutez à votre boîte se joue comme ceux du jeu de base, et n’a pas de défi.',
        },
        'vs.bonus-commandos': {
          title: 'Commandos bonus',
          book: 'Trois seulement dépendent d’une extension : Jamie Finnlock de Résistance, Aneke et VFI Intel Officer de Secret Weapons. Death Cheater, Gander et le Sergent Bruno vont dans toute partie.',
        },
        'vs.gander': {
          title: 'Le chien Gander',
          book: 'Ne le comptez pas parmi les commandos. Il garde les avantages d’un uniforme quoi qu’il arrive, mais il peut être vu, et déclencher ainsi l’alarme.',
          ruling:
            'Il occupe une place dans la réserve, et compte quand une règle cherche quelqu’un de visible. Il ne reçoit pas de carte XP, n’arrive jamais en cours de partie, et ne compte que pour son propre défi.',
        },
        'vs.crowding': {
          title: 'Trop de commandos',
          base: 'L’alarme se déclenche quand un terrain accueille plus de commandos que n’en prévoit sa carte. Gander n’est jamais celui de trop.',
        },
        'vs.ss-tokens': {
          title: 'Pions SS',
          book: 'Les 40 pions SS ne changent que l’allure de l’ennemi. Pour chacun qui entre dans la réserve, sortez-en un aux mêmes symboles.',
        },
        'vs.bonus-operations': {
          title: 'Opérations bonus',
          book: 'Pour composer une campagne, traitez ces quatre opérations comme celles de la boîte de base.',
        },
      },
    },
    campaign: {
      title: 'Mode Campagne',
      rules: {
        'vs.campaign.length': {
          title: 'Longueur d’une campagne',
          book: 'Enchaînez deux opérations, ou autant que vous en possédez.',
          ruling: 'Aucune opération ne se joue une seconde fois.',
        },
        'vs.campaign.headcount': {
          title: 'Un même effectif partout',
          book: 'Toutes les cartes opération d’une campagne affichent le même nombre de commandos.',
          base: 'La boîte de base a 9 opérations de 1 à 3 terrains, le plus souvent pour 3 ou 4 commandos. Secret Weapons en a 5.',
          assumed: 'Quand Debrief ignore ce nombre, il suppose 3, et ne refuse rien sur une supposition.',
        },
        'vs.campaign.boxes': {
          title: 'Boîtes d’une campagne',
          book: 'Puisez librement dans la boîte de base et dans Ghost. Ajoutez Résistance ou Secret Weapons si vous l’avez, mais jamais les deux.',
        },
        'vs.campaign.expansion-setup': {
          title: 'Mise en place avec extension',
          book: 'Une seule opération d’une extension en impose le matériel à toute la campagne. Sur un terrain de base, chaque tuile moyenne ou grande reçoit un baril de gaz tant qu’il en reste, et un nid de Goliath se pose en extérieur : sur une tuile moyenne s’il y en a, sinon sur une grande.',
          ruling: 'Les deux extensions apportent les barils. Seule Secret Weapons apporte le nid.',
        },
        'vs.campaign.advance': {
          title: 'Passer à la suite',
          book: 'Il faut gagner une opération pour entamer la suivante.',
          ruling: 'Un seul terrain perdu, et la campagne est perdue. Vous gardez les défis accomplis jusque-là.',
        },
        'vs.carry-over': {
          title: 'Ce que l’on conserve',
          book: 'Les commandos emportent tout : équipement, pions +1 PA et -1 PA, uniformes, cartes XP. On ne reforme ni pile ni réserve : les pions danger et chance non tirés attendent toujours.',
        },
        'vs.after-terrain': {
          title: 'Après un terrain gagné',
          book: 'D’abord les défis, les médailles et leurs cartes XP. Rangez ensuite : pions danger et chance tirés dans la réserve, cartes jaunes face visible, équipement au sol à la défausse, ennemis dans leur réserve, tuiles dans la boîte. Retournez la carte terrain et installez le suivant.',
        },
        'vs.parallel': {
          title: 'Terrains en parallèle',
          book: 'Finissez les deux avant de remettre les pions tirés ou d’installer un autre terrain. Les cartes jaunes n’attendent pas : celles utilisées sur le terrain fini reviennent aussitôt face visible.',
        },
      },
    },
    xp: {
      title: 'Mode XP',
      rules: {
        'vs.xp.start': {
          title: 'Débuter en mode XP',
          book: 'Seul un Loup Solitaire débute avec des cartes, et aucune ne survit à l’opération ou à la campagne. Mélangez un deck jaune et un bleu, sans les cartes de médaille encore à débloquer, et empilez les 21 pions danger face cachée.',
          ruling: 'Une carte Loup Solitaire n’entre jamais dans un deck, même perdue ou abandonnée.',
          assumed: 'Sur les 32 cartes sans médaille, 13 sont jaunes, 13 bleues, et 6 réservées au Loup Solitaire.',
        },
        'vs.xp.trigger': {
          title: 'Acquérir une carte XP',
          book: 'Accomplissez un objectif jusqu’à sa dernière étape, et un commando de ce terrain, à votre choix, reçoit une carte. Dans Résistance, les civils de Gare et d’École en valent une aussi.',
        },
        'vs.xp.danger-first': {
          title: 'Le pion danger d’abord',
          book: 'Une carte a son prix : avant de la tirer, glissez un pion danger dans la réserve ennemie sans le regarder.',
          ruling: 'Une fois la pile épuisée, les cartes ne coûtent plus rien.',
        },
        'vs.xp.draw': {
          title: 'Tirer les cartes XP',
          book: 'Regardez la première carte de chaque couleur et choisissez entre les deux. Celle que vous laissez retourne sous son deck.',
          ruling: 'Si un deck est vide, vous ne voyez que la carte de l’autre.',
        },
        'vs.xp.limit': {
          title: 'Maximum de cartes XP',
          book: 'Un commando a de la place pour 3 cartes, un Loup Solitaire pour 6.',
          ruling: 'Tant qu’un commando du terrain a de la place, la carte doit aller à l’un de ceux-là.',
        },
        'vs.xp.replace': {
          title: 'Remplacer une carte XP',
          book: 'Si personne n’a de place, la nouvelle carte peut en remplacer une ancienne, ou être refusée. Dans les deux cas, elle ne coûte aucun pion danger.',
          ruling: 'Seuls les commandos de ce terrain comptent. L’ancienne carte retourne sous son deck.',
        },
        'vs.xp.play': {
          title: 'Jouer une carte XP',
          book: 'Elle ne demande aucun PA et n’aide que son propriétaire. Retournez une carte jaune après usage, jusqu’à la fin du terrain. Une carte bleue énonce ses propres conditions.',
        },
        'vs.xp.lost': {
          title: 'Perdre ses cartes XP',
          book: 'Quand un commando est éliminé, ses cartes retournent sous leurs decks. Un remplaçant n’en hérite pas.',
        },
      },
    },
    tokens: {
      title: 'Pions danger et chance',
      rules: {
        'vs.tokens.redraw': {
          title: 'Tirer de nouveau',
          book: 'Un pion danger ou chance n’occupe pas une entrée ennemie. Continuez de tirer pour cette entrée jusqu’à un ennemi régulier, un ennemi d’élite ou un Ø.',
          assumed:
            'Le livret donne les totaux, 21 pions danger et 12 pions chance, mais pas le nombre de chaque sorte. Saisissez les vôtres dans la boîte.',
        },
        'vs.tokens.timing': {
          title: 'Quand les pions agissent',
          book: 'Placez tous les renforts et faites les éventuels tests de furtivité. Jouez alors seulement les pions, dans l’ordre voulu, sur ce terrain. Tout cela forme l’étape de renfort, et les pions +1 PA en attendent la fin.',
          ruling: 'Le livret ne montre les dix pions que par leur icône. Leurs noms sont de nous.',
        },
        'vs.tokens.stack': {
          title: 'Plusieurs pions identiques',
          book: 'Jouez chaque exemplaire tiré. Nouvelle direction fait exception : un second dans le même tour ne fait rien.',
        },
        'vs.tokens.set-aside': {
          title: 'Pions joués',
          book: 'Gardez-les sur la carte du terrain suivant. Ils regagnent la réserve quand vous l’installez, pas avant.',
        },
        'vs.danger.extra-reinforcements': {
          title: 'Danger : Renforts supplémentaires',
          book: 'Tirez une fois de plus pour chaque entrée ennemie, quel que soit l’état de l’alarme. D’autres pions danger ou chance peuvent en sortir.',
        },
        'vs.danger.early-move': {
          title: 'Danger : Déplacement anticipé',
          book: 'Les ennemis gagnent un déplacement immédiat, en plus de l’habituel. Ceux qu’accompagne un Officier allemand (Résistance) en gagnent deux.',
        },
        'vs.danger.new-direction': {
          title: 'Danger : Nouvelle direction',
          book: 'Si personne n’est visible quand les ennemis se déplacent, révélez une autre carte événement. N’en retenez que la direction, puis défaussez-la.',
        },
        'vs.danger.vigilance': {
          title: 'Danger : Vigilance',
          book: 'Pour le reste du tour, chaque test de furtivité compte un dé de plus.',
        },
        'vs.danger.jam': {
          title: 'Danger : Enrayement',
          book: 'Tout commando armé d’une MP40, d’un StG44 ou d’une MG42 en teste une avec un dé. Un 1 l’envoie à la défausse.',
        },
        'vs.luck.second-wind': {
          title: 'Chance : Second souffle',
          book: 'Un commando se défait d’un pion -1 PA, ou bien agit une fois de plus ce tour-ci.',
          ruling: 'Ce commando peut être sur l’un ou l’autre terrain. L’état critique, lui, demeure.',
        },
        'vs.luck.withdrawal': {
          title: 'Chance : Repli',
          book: 'Quatre ennemis regagnent leur réserve sans rien laisser. Impossible d’en choisir un sur votre tuile, ou un qui protège un objectif.',
          ruling: 'S’il n’y en a pas quatre à choisir, prenez ceux qu’il y a.',
        },
        'vs.luck.all-clear': {
          title: 'Chance : Fin d’alerte',
          book: 'L’alarme s’éteint, à condition que personne ne soit visible. Dans le cas contraire, un commando prend un pion +1 PA ou agit une fois de plus ce tour-ci.',
        },
        'vs.luck.closed-entrance': {
          title: 'Chance : Entrée condamnée',
          book: 'Un terrain qui a au moins 4 entrées ennemies en perd une. Sur tout autre, les ennemis avec une masse s’en vont, même de derrière une entrée, sauf s’ils protègent un objectif.',
        },
        'vs.luck.panic': {
          title: 'Chance : Panique',
          book: 'Un pion Repéré devient un pion Fuite pour de bon. Cherchez-le dans la réserve d’équipement, puis dans la défausse. Il n’existe que 4 pions Fuite.',
        },
        'vs.flee': {
          title: 'Pions Fuite',
          book: 'Les ennemis de la tuile où il apparaît s’enfuient. Traitez-les comme éliminés, avec un pion équipement chacun, et défaussez le pion Fuite.',
          ruling: 'Il est défaussé même si personne n’a fui.',
        },
      },
    },
    loneWolf: {
      title: 'Mode Loup Solitaire',
      rules: {
        'vs.wolf.commando': {
          title: 'Qui peut être le Loup Solitaire',
          book: 'Un seul commando part en mission, avec ou sans Gander. Prenez-le dans la boîte de base ou dans l’extension en jeu. Parmi les commandos bonus, seul Death Cheater convient.',
        },
        'vs.wolf.allowance': {
          title: 'La dotation du Loup Solitaire',
          book: 'Elle grandit avec l’équipe que vous remplacez. Pour 1 à 6 commandos : 0, 2, 4, 6, 8 ou 10 pions chance au hasard dans la réserve ennemie ; 0, 1, 2, 2, 3 ou 3 cartes Loup Solitaire ; 0, 1, 1, 2, 2 ou 3 pions équipement. Ces cartes ne coûtent aucun pion danger, mais prennent sur vos 6 places.',
          ruling:
            'Si chaque action est notée, les choix non faits à la première phase des commandos sont perdus. Sinon, ils peuvent être saisis plus tard.',
        },
        'vs.wolf.equipment': {
          title: 'L’équipement du Loup Solitaire',
          book: 'Servez-vous dans la réserve d’équipement, MG42 et StG44 exceptés. Vous pouvez laisser de l’équipement de départ en échange.',
        },
        'vs.wolf.binome': {
          title: 'La carte Binôme',
          book: 'Un Loup Solitaire doit la prendre pour Snowflake, Wipe, Flail, Victory, Knighthood, Steam, Atlanteia et One Eyed Ghost, ainsi que sur les terrains Base Souterraine, Route de Forêt, Tour Eiffel, Atelier d’Ingénieurs et Bocage Normand.',
          ruling:
            'Un seul de ces noms dans la campagne suffit. La carte consomme un de vos choix, et vous la recevez même sans en avoir.',
        },
        'vs.wolf.parallel': {
          title: 'Loup Solitaire et terrains en parallèle',
          book: 'Les ennemis jouent leur phase sur les deux terrains, où que vous soyez, même quand une trappe vous a fait quitter l’un et l’autre.',
        },
      },
    },
    base: {
      title: 'Le jeu de base',
      rules: {
        'vs.turn': {
          title: 'Un tour de jeu',
          base: 'Chaque terrain en jeu reçoit une carte événement. Les commandos agissent. Puis les ennemis arrivent, se déplacent et attaquent, dans cet ordre. Voyez enfin si le terrain est fini.',
        },
        'vs.action-points': {
          title: 'Points d’action (PA)',
          base: 'Les commandos jouent à tour de rôle, avec 3 PA, moins un par blessure. Presque tout coûte 1 : déplacement, attaque, équipement, trappe, objectif, alarme, mise de côté d’un pion +1 PA. Se glisser sur une tuile moyenne coûte 2. Ramasser, déposer et faire exploser la TNT sont gratuits.',
          ruling:
            'Le tour d’un commando prend fin quand un autre agit. Un pion utilisé est dépensé ; ramassez-le s’il doit rester.',
        },
        'vs.stealth': {
          title: 'Furtivité',
          base: 'Une grande tuile ou un tir bruyant vous rend visible, et une petite tuile vide vous cache de nouveau. Face à des ennemis sur votre tuile, faites un test de furtivité avec un dé pour chacun.',
          ruling: 'À vous de dire quand un uniforme couvre un déplacement. Être vu fait perdre l’uniforme.',
          assumed: 'Un seul dé sur 1 ou 2 suffit pour être vu.',
        },
        'vs.alarm': {
          title: 'L’alarme',
          base: 'Elle se déclenche sur le terrain où un commando est vu, et porte les renforts à deux par entrée. Vous pouvez l’éteindre une fois par terrain, avec un commando furtif.',
        },
        'vs.wounds': {
          title: 'Blessures et état critique',
          base: 'Un commando en état critique ne peut pas agir, et il est éliminé si une trousse de soins n’arrive pas à temps. Dites-le alors à Debrief, ainsi que son remplaçant tiré de la réserve.',
          assumed: 'Il faut 3 blessures pour en arriver là, et une trousse en guérit 1.',
        },
        'vs.loot': {
          title: 'Ce que laissent les ennemis',
          base: 'Échangez chaque ennemi éliminé contre un pion équipement, et remettez l’ennemi dans sa réserve.',
        },
        'vs.terrain-end': {
          title: 'Gagner ou perdre un terrain',
          base: 'Pour gagner, accomplissez tous les objectifs et faites sortir quelqu’un. Vous perdez s’il ne reste aucun commando, ou si vous renoncez. L’édition anglaise appelle un terrain « level ».',
          ruling: 'Quiconque s’y trouve encore quand vous le déclarez gagné est éliminé.',
        },
      },
    },
    medals: {
      title: 'Défis et médailles',
      rules: {
        'vs.challenge.when': {
          title: 'Quand un défi compte',
          book: 'Parcourez la liste après chaque terrain gagné, jamais après une défaite. Une escouade ne marque chaque défi qu’une fois.',
          ruling: 'Un défi ne regarde que ce terrain, sauf s’il parle d’une opération ou d’une campagne.',
        },
        'vs.challenge.consistent': {
          title: 'Des déclarations cohérentes',
          ruling:
            'Des défis qui ne peuvent pas tous être vrais sur un même terrain sont refusés ensemble. Pour le seul survivant, dites qui est tombé : ces commandos quittent l’équipe.',
        },
        'vs.medal.track': {
          title: 'Les lignes de médailles',
          book: 'Chaque point vaut une case. Remplissez les six lignes depuis le haut, en reportant le surplus ; une ligne complète donne sa médaille. La première a 5 cases.',
          assumed: 'Les autres en ont 10, 13, 16, 20 et 24. Comptez les vôtres, et corrigez-les dans la boîte.',
        },
        'vs.medal.unlock': {
          title: 'Cartes de médaille',
          book: 'Cherchez la carte XP qui porte votre nouvelle médaille et posez-la sur son deck. Elle vous est acquise pour toutes les parties. La première est Endurance, une carte jaune ; la Victoria Cross n’en a pas.',
          ruling: 'Six cartes se partagent cinq médailles : l’une peut donc en apporter plusieurs.',
        },
      },
    },
  },
  challengeRulings: {
    'vs.challenge.mg42-nest': 'Additionnez tous les tirs de ce nid, quel que soit le tireur.',
    'vs.challenge.no-grenade': held,
    'vs.challenge.no-first-aid': held,
    'vs.challenge.no-crowbar': held,
    'vs.challenge.no-panzerfaust': held,
    'vs.challenge.no-binoculars': held,
    'vs.challenge.unused-silent-weapon': held,
    'vs.challenge.no-loot': 'Il faut au moins une élimination.',
    'vs.challenge.three-dangers': 'Les pions entrent une seule fois, avant la première opération assez longue.',
    'vs.challenge.quick-exit': 'Un commando éliminé n’est pas sorti.',
    'vs.challenge.lone-survivor': 'Il faut être entrés à deux au moins.',
    'vs.challenge.veteran': 'La jouer ne suffit pas : il faut la gagner.',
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
    'vs.challenge.one-with-three-xp': 'Comptez quand le terrain est gagné. Plus de 3 convient aussi.',
    'vs.challenge.four-with-three-xp': 'Ils peuvent être répartis sur deux terrains en parallèle.',
    'vs.challenge.alarm-off': 'Il faut l’action d’un commando. Un pion chance ne compte pas.',
    'vs.challenge.two-unseen': 'Un remplaçant n’est pas l’un des deux.',
  },
};
