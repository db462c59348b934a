import type { en } from './en';

const played = 'Une mission abandonnée n’est pas jouée.';
const discards = 'Les cartes défaussées reviennent quand le deck est remélangé.';

export const fr: typeof en = {
  chapters: {
    setUp: {
      title: 'Mise en place',
      rules: {
        'ma.mission': {
          title: 'Choisir une mission',
          book: 'Il y a quatre missions d’histoire, quatre avancées et quatre de mercenaire ; ces dernières demandent aussi l’un des quatre plateaux. Fixez le mode et la difficulté, suivez les consignes de la mission, puis reprenez la mise en place habituelle à l’étape 2.',
          base: 'On joue de un à quatre.',
        },
        'ma.mode': {
          title: 'Modes de jeu',
          book: 'Jouez les personnages de la mission s’il y en a pour tous, ou bien en mode libre. Les personnages partagés conviennent à toute mission d’histoire, à une mission de mercenaire en solo seulement, et jamais à une mission avancée.',
          base: 'En mode libre, vous prenez qui vous voulez.',
          assumed:
            'Hormis la mission d’histoire 1, une mission admet tout personnage tant que vous n’avez pas saisi les siens dans la boîte.',
        },
        'ma.difficulty': {
          title: 'Difficulté',
          book: 'Novice donne plus de vie, et aucune capacité à usage unique. Dès Standard, prenez les cartes Personnage avancées. La main est de 4 cartes, et de 3 en Vétéran et en Expert. Expert change aussi les pions Menace, dans toute mission.',
          assumed: 'La vie est de 5, et de 6 en Novice, tant que vous n’avez pas saisi celle de chacun.',
        },
        'ma.expert-tokens': {
          title: 'Pions Menace experts',
          book: 'En Expert, commencez par troquer tous les pions à un voyant jaune contre les 38 à deux voyants rouges. Les pions sans voyant servent toujours. Retournez l’E-Web pour sa version experte ; l’AT-ST en a une à part.',
        },
        'ma.advanced.players': {
          title: 'Missions avancées : joueurs',
          book: 'Elles ne se jouent pas en solo.',
        },
        'ma.advanced.required': {
          title: 'Le personnage obligatoire',
          book: 'La feuille d’une mission avancée nomme un personnage que quelqu’un doit jouer. Le mode libre n’en dispense pas.',
          assumed: 'Debrief ignore lequel, et ne vérifie qu’une fois que vous l’avez saisi dans la boîte.',
        },
        'ma.advanced.motivation': {
          title: 'Cartes Motivation',
          book: 'Dans les trois premières missions avancées, une carte secrète vous fait Loyal ou Traître, et il se peut que tous soient loyaux. La quatrième s’en passe, car chacun sait qui est le Seigneur de guerre. Quand un personnage est vaincu, révélez la carte de son joueur : si c’est Traître, on continue. L’échec de la mission est la victoire du traître.',
          assumed: 'On distribue parmi une carte Traître et autant de cartes Loyal que de joueurs.',
          ruling:
            'Qui reprend la place d’un joueur retiré de l’escouade pioche de nouveau, parmi les cartes qu’aucune autre place ne détient.',
        },
      },
    },
    turn: {
      title: 'Un tour de jeu',
      rules: {
        'ma.turn': {
          title: 'Étapes d’un tour',
          base: 'Agissez, résolvez les événements, puis complétez votre main ; les cartes en trop se gardent. Le joueur actif tranche les égalités et fait les choix.',
        },
        'ma.actions': {
          title: 'Actions',
          base: 'Vous devez jouer deux cartes Compétence, chacune sur son emplacement, sans être tenu de faire l’action. Une action supplémentaire prend une troisième carte et un troisième emplacement. Une action gratuite ne prend rien.',
          assumed: 'Un personnage a trois cartes de chaque force, de 1 à 4.',
        },
        'ma.tactical': {
          title: 'Cartes tactiques',
          base: 'Une carte tactique n’a pas de force : elle ne donne pas l’action de son emplacement. Elle se joue sur n’importe lequel, mais sa capacité n’agit que sur celui qu’elle nomme.',
        },
        'ma.bonus-icon': {
          title: 'Icônes de bonus',
          base: 'Sur l’emplacement que montre son icône, la carte agit avec 1 de force en plus. Le total de l’emplacement ne compte que le nombre imprimé.',
        },
        'ma.deck': {
          title: 'Paquets de cartes Compétence',
          base: 'Un personnage commence avec 12 cartes Compétence, et en gagne d’autres à mesure que le paquet guide les débloque. Ajoutez-les dans votre boîte.',
        },
        'ma.slots': {
          title: 'Emplacements, événements et crises',
          base: 'Examinez les emplacements depuis la gauche, en ajoutant forces imprimées et pions Perturbation ; chacun débute la mission avec un pion. Atteindre 5 amène un événement et vide l’emplacement. Dépasser 5 amène d’abord une crise, sauf si une carte tactique fixe le total à 5. Un emplacement qui y arrive pendant l’étape se résout aussi.',
        },
        'ma.enemies': {
          title: 'Ennemis',
          base: 'Les ennemis Mêlée, Blaster et Tireur d’élite attendent un événement, puis s’en prennent au personnage le plus proche pour 1 dégât. Ils tombent quand leurs dégâts égalent leur vie. Sentinelle inflige 1 si vous vous arrêtez à portée 1, Empoignade 1 si vous partez, et Sabotage perturbe l’emplacement le plus bas après un déplacement dû à un événement.',
        },
        'ma.planning': {
          title: 'Cartes Planification',
          base: 'Pour planifier, piochez une carte par point de force. Vous pouvez en garder une et en laisser une sur le deck ; les autres sont défaussées. Impossible de garder Malchance, ou une carte que vous avez déjà. Mélangez la défausse quand le deck s’épuise.',
          assumed: 'La répartition des 20 cartes est supposée. Saisissez la vôtre dans la boîte.',
        },
        'ma.shared': {
          title: 'Personnages partagés et solo',
          base: 'Les cartes de deux personnages forment un seul deck, où chaque joueur pioche sa main. Chaque carte fait agir son personnage. En solo, on joue toujours ainsi.',
        },
        'ma.defeat': {
          title: 'Un personnage vaincu',
          base: 'Des dégâts égaux à sa vie vainquent un personnage, ce qui fait d’ordinaire perdre la mission. Certaines missions ont leur propre règle pour ce cas.',
        },
        'ma.child': {
          title: 'Porter l’Enfant',
          base: 'L’Enfant apparaît à partir de la mission 2. Qui le prend ne peut ni le donner ni le poser, jusqu’à ce qu’un dégât non bloqué le fasse fuir.',
        },
      },
    },
    enemies: {
      title: 'Capacités des ennemis',
      rules: {
        'ma.disrupted': {
          title: 'Ennemis perturbés',
          book: 'Un pion Perturbation prive un ennemi de ses capacités. Son prochain déplacement ou sa prochaine attaque, même sur ordre du Seigneur de guerre, ne fait que retirer un pion.',
          base: 'Il ne peut en avoir plus de deux.',
        },
        'ma.two-classes': {
          title: 'Ennemis à deux classes',
          book: 'L’une ou l’autre icône l’active, mais une même carte Événement ne lui donne jamais un second déplacement ni une seconde attaque.',
        },
        'ma.sentry': {
          title: 'Sentinelle',
          base: 'Un personnage qui termine un déplacement à portée 1 de lui subit 1 dégât.',
        },
        'ma.grapple': {
          title: 'Empoignade',
          base: 'Un personnage qui quitte sa case subit 1 dégât.',
        },
        'ma.sabotage': {
          title: 'Sabotage',
          base: 'Après son déplacement pendant l’étape d’événement, posez un pion Perturbation sur l’emplacement au total le plus bas.',
        },
        'ma.tough': {
          title: 'Coriace',
          book: 'D’où que viennent les dégâts, Riposte comprise, défaussez la carte du dessous du deck Planification. Si c’est une Défense, il subit 1 de moins. Défaussez même si cela ne peut pas le sauver.',
        },
        'ma.tough.once': {
          title: 'Coriace : une fois par action',
          book: 'Quand une action le touche deux fois, comme un lance-flammes, le second coup passe sans défausse.',
        },
        'ma.tough.exceptions': {
          title: 'Coriace : exceptions',
          book: 'Pas de défausse pour un ennemi perturbé, ni pour des dégâts transférés plutôt qu’infligés.',
        },
        'ma.tough.committed': {
          title: 'Coriace : pas de retour en arrière',
          book: 'Décidez de tout le reste avant de voir la carte. Ensuite, il est trop tard.',
        },
        'ma.steadfast': {
          title: 'Inébranlable',
          book: 'L’action Renseignement ne le déplace pas. Tout autre effet le peut.',
        },
        'ma.hunter': {
          title: 'Chasseur',
          book: 'Les événements le lancent sur le personnage auquel il reste le moins de vie. Si celui-ci est hors d’atteinte quand il attaque, il se rabat sur le plus proche à portée.',
        },
        'ma.barrage': {
          title: 'Barrage',
          book: 'Tous ceux à portée sont touchés, un à un, dans l’ordre que fixe le joueur actif. S’il est vaincu en route, les suivants sont épargnés. Un seul pion Perturbation les épargne tous.',
        },
      },
    },
    warlord: {
      title: 'Le Seigneur de guerre',
      rules: {
        'ma.warlord.turn': {
          title: 'Le tour du Seigneur de guerre',
          book: 'Dans la mission avancée 4, un joueur mène l’ennemi et n’a pas de personnage. Son tour vient comme les autres, mais saute les trois étapes habituelles.',
        },
        'ma.warlord.not-a-character': {
          title: 'Le Seigneur de guerre et les événements',
          book: 'Aucun événement ne peut le prendre pour cible, et les choix d’un événement restent au joueur actif.',
        },
        'ma.warlord.gideon': {
          title: 'Déplacer Moff Gideon',
          book: 'Le Seigneur de guerre dirige Gideon chaque fois qu’un événement le déplace, dans toute direction permise, et peut s’arrêter plus tôt.',
        },
        'ma.warlord.child': {
          title: 'Gideon et l’Enfant',
          book: 'Il doit être en mouvement pour saisir l’Enfant, sur le plateau comme auprès d’un autre ennemi de sa case.',
        },
        'ma.warlord.crises': {
          title: 'Plusieurs crises',
          book: 'Rien n’empêche le Seigneur de guerre de reprendre une option dans le même tour.',
        },
        'ma.warlord.mobilize': {
          title: 'Mobiliser',
          book: 'Le Sabotage d’un ennemi mobilisé ne se déclenche pas.',
          ruling: 'Le Seigneur de guerre peut mobiliser à son tour, et lors d’une crise.',
        },
      },
    },
    characters: {
      title: 'Les personnages et l’Enfant',
      rules: {
        'ma.child-deck.draw': {
          title: 'Piocher dans le deck de l’Enfant',
          book: 'Tant que vous portez l’Enfant, une carte de votre étape de pioche peut venir de son deck. C’est le seul moyen d’en obtenir. Avec des personnages partagés, il suffit que l’un le porte.',
        },
        'ma.child-deck.play': {
          title: 'Jouer les cartes de l’Enfant',
          book: 'Une fois en main, c’est une carte Compétence ordinaire, avec ou sans l’Enfant. Avec des personnages partagés, vous choisissez qui l’utilise, et qui vise un événement qui la désigne.',
        },
        'ma.child-deck.discard': {
          title: 'La défausse de l’Enfant',
          book: 'Tenez-la à part des autres, et mélangez-la quand le deck de l’Enfant est vide.',
        },
        'ma.ability': {
          title: 'Capacités à usage unique',
          book: 'Une carte Personnage avancée en a une. Utilisez-la si vous voulez, faites tout ce qu’elle ne laisse pas au choix, et retournez la carte ; seul un effet la réactive. Le joueur actif décide pour les personnages partagés, et ordonne les capacités simultanées.',
        },
        'ma.out-of-action': {
          title: 'Hors de combat',
          book: 'Après Autodestruction, IG-11 n’est plus là : plus de tour, et plus rien ne l’affecte. Ce qu’il portait, l’Enfant compris, reste face visible sur sa case. Un objectif qui réunit tout le monde se passe de lui.',
          ruling: 'Ses cartes Planification sont défaussées.',
        },
        'ma.out-of-action.result': {
          title: 'Hors de combat n’est pas vaincu',
          book: 'La mission continue et la carte Motivation reste cachée. Ce joueur partage toujours le sort de son camp.',
        },
        'ma.all-down': {
          title: 'Plus personne debout',
          book: 'Si le dernier personnage est vaincu ou hors de combat sans que la mission ait échoué, personne ne gagne, pas même un traître.',
        },
      },
    },
    clanOfTwo: {
      title: 'Extension Clan of Two',
      rules: {
        'ma.clan-of-two': {
          title: 'Clan of Two, et vos propres ajouts',
          base: 'Clan of Two ajoute quatre plateaux ayant chacun sa mission d’histoire, quatre missions de mercenaire, des personnages et la carte Planification Mobilisation. Cochez l’extension dans votre boîte. Debrief ne connaît que le nom d’Ahsoka Tano : ajoutez vous-même ses autres personnages.',
          ruling:
            'Ses missions et les vôtres ne cochent aucun défi, et ne touchent pas à une série. Ses personnages et les vôtres peuvent jouer toute mission.',
          assumed: 'Il y a 2 cartes Mobilisation, tant que vous n’avez pas saisi votre nombre.',
        },
        'ma.fast': {
          title: 'Rapide',
          base: 'Il avance de 1 case de plus à chaque déplacement.',
        },
        'ma.parting-blow': {
          title: 'Coup d’adieu',
          base: 'Au moment où il est vaincu, il inflige 1 dégât à un personnage qui partage sa case.',
        },
        'ma.vigilant': {
          title: 'Vigilant',
          base: 'Il ne reçoit jamais de pion Perturbation, et aucune carte ne permet d’ignorer ses capacités.',
        },
        'ma.duel': {
          title: 'Duel',
          base: 'Il faut partager sa case pour lui infliger des dégâts. À chaque fois, tirez une carte Duel.',
        },
      },
    },
  },
  challengeRulings: {
    'ma.challenge.share-the-load': 'Une partie en solo convient.',
    'ma.challenge.mission-1-bis':
      'Elle reste une mission d’histoire : on peut la jouer en solo, et elle ne coche aucune case de mission avancée.',
    'ma.challenge.mission-2-bis': discards,
    'ma.challenge.mission-4-bis': discards,
    'ma.challenge.trust-no-one': played,
    'ma.challenge.legendary-mercenary': played,
    'ma.challenge.history-repeats':
      'Restez dans une même campagne et une même difficulté. Toute mission d’histoire autre que la suivante, ou abandonnée, met fin à la série ; les autres sortes n’y changent rien. Une variante bis compte pour sa mission d’histoire.',
  },
};
