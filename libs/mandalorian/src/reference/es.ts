import type { en } from './en';

const played = 'Una misión abandonada no cuenta como jugada.';
const discards = 'Las cartas descartadas vuelven al rebarajar el mazo.';

export const es: typeof en = {
  chapters: {
    setUp: {
      title: 'Preparación',
      rules: {
        'ma.mission': {
          title: 'Elegir una misión',
          book: 'Hay cuatro misiones de historia, cuatro avanzadas y cuatro mercenarias; estas necesitan además uno de los cuatro tableros. Fija el modo y la dificultad, sigue las instrucciones de la misión y retoma la preparación habitual en el paso 2.',
          base: 'Pueden jugar de uno a cuatro.',
        },
        'ma.mode': {
          title: 'Modos de juego',
          book: 'Usa los personajes de la misión si alcanzan para todos, o juega en modo libre. Los personajes compartidos valen en toda misión de historia, en una mercenaria solo en solitario y en una avanzada nunca.',
          base: 'En modo libre eliges a quien quieras.',
          assumed:
            'Salvo la misión de historia 1, una misión admite a cualquier personaje hasta que introduzcas los suyos en la caja.',
        },
        'ma.difficulty': {
          title: 'Nivel de dificultad',
          book: 'Principiante da más Vida y ninguna capacidad de un solo uso. Desde Intermedio se usan las cartas de Personaje avanzadas. La mano es de 4 cartas, y de 3 en Veterano y Experto. Experto cambia además las fichas de Amenaza, en cualquier misión.',
          assumed: 'La Vida es 5, y 6 en Principiante, hasta que introduzcas la de cada personaje.',
        },
        'ma.expert-tokens': {
          title: 'Fichas de Amenaza expertas',
          book: 'En Experto, empieza cambiando toda ficha con una luz amarilla por las 38 de dos luces rojas. Las que no tienen luces se quedan siempre. Gira el Cañón E-Web para su versión experta; el AT-ST tiene una aparte.',
        },
        'ma.advanced.players': {
          title: 'Misiones avanzadas: jugadores',
          book: 'No se pueden jugar en solitario.',
        },
        'ma.advanced.required': {
          title: 'El personaje obligatorio',
          book: 'La hoja de una misión avanzada nombra a un personaje que alguien debe llevar. El modo libre no exime de ello.',
          assumed: 'Debrief no sabe cuál es, y solo lo comprueba cuando lo introduces en la caja.',
        },
        'ma.advanced.motivation': {
          title: 'Cartas de Motivación',
          book: 'En las tres primeras misiones avanzadas, una carta secreta te hace Leal o Traicionero, y puede que todos sean Leales. La cuarta no las usa, porque todos saben quién es el Caudillo. Cuando un personaje es derrotado, su jugador enseña su carta: si es Traicionero, se sigue. Si la misión fracasa, gana el Traicionero.',
          assumed: 'Se reparte entre una carta de Traicionero y tantas de Leal como jugadores.',
          ruling:
            'Quien ocupa el puesto de un jugador quitado de la escuadra roba de nuevo, entre las cartas que no tiene ningún otro puesto.',
        },
      },
    },
    turn: {
      title: 'Un turno',
      rules: {
        'ma.turn': {
          title: 'Pasos de un turno',
          base: 'Actúa, resuelve los eventos y roba hasta completar la mano; las cartas de más se conservan. El jugador actual desempata y toma las decisiones.',
        },
        'ma.actions': {
          title: 'Acciones',
          base: 'Debes jugar dos cartas de Habilidad, cada una en un espacio de acción, aunque no hagas la acción. Una acción adicional gasta una tercera carta y un tercer espacio. Una acción gratuita no gasta nada.',
          assumed: 'Un personaje tiene tres cartas de cada fuerza, de 1 a 4.',
        },
        'ma.tactical': {
          title: 'Cartas tácticas',
          base: 'Una carta táctica no tiene fuerza, así que no da la acción de su espacio. Puede jugarse en cualquiera, pero su capacidad solo funciona en el que indica.',
        },
        'ma.bonus-icon': {
          title: 'Iconos de bonificación',
          base: 'En el espacio que muestra su icono, la carta actúa con 1 más de fuerza. El total del espacio solo cuenta el número impreso.',
        },
        'ma.deck': {
          title: 'Mazos de Habilidad',
          base: 'Un personaje empieza con 12 cartas de Habilidad y gana más a medida que el mazo guía las desbloquea. Añádelas en tu caja.',
        },
        'ma.slots': {
          title: 'Espacios, eventos y crisis',
          base: 'Revisa los espacios desde la izquierda y suma fuerzas impresas y fichas de Neutralización; cada uno empieza la misión con una. Llegar a 5 trae un evento y vacía el espacio. Pasar de 5 trae antes una crisis, salvo que una carta táctica fije el total en 5. Un espacio que llegue durante el paso también se resuelve.',
        },
        'ma.enemies': {
          title: 'Enemigos',
          base: 'Los enemigos de Cuerpo a cuerpo, Bláster y Francotirador esperan a un evento y van a por el personaje más cercano, con 1 de daño. Son derrotados cuando el daño iguala su Vida. Centinela hace 1 si paras a alcance 1, Agarre hace 1 si te vas, y Sabotaje neutraliza el espacio más bajo tras moverse por un evento.',
        },
        'ma.planning': {
          title: 'Cartas de Planificación',
          base: 'Para planificar, roba una carta por punto de fuerza. Puedes quedarte una y dejar otra encima del mazo; las demás se descartan. No puedes quedarte Mala suerte ni una que ya tengas. Baraja los descartes cuando se agote el mazo.',
          assumed: 'El reparto de las 20 cartas por tipos es supuesto. Introduce el tuyo en la caja.',
        },
        'ma.shared': {
          title: 'Personajes compartidos y solitario',
          base: 'Las cartas de dos personajes forman un solo mazo, del que cada jugador roba su mano. Cada carta hace actuar a su personaje. En solitario siempre se juega así.',
        },
        'ma.defeat': {
          title: 'Un personaje derrotado',
          base: 'Un daño igual a su Vida derrota a un personaje, y normalmente se pierde la misión. Algunas misiones tienen su propia regla para este caso.',
        },
        'ma.child': {
          title: 'Transportar al Niño',
          base: 'El Niño aparece desde la misión 2. Quien lo recoge no puede darlo ni soltarlo, hasta que un daño sin bloquear lo haga huir.',
        },
      },
    },
    enemies: {
      title: 'Capacidades de los enemigos',
      rules: {
        'ma.disrupted': {
          title: 'Enemigos neutralizados',
          book: 'Una ficha de Neutralización anula las capacidades de un enemigo. Su siguiente movimiento o ataque, aunque lo ordene el Caudillo, solo le quita una ficha.',
          base: 'No puede tener más de dos.',
        },
        'ma.two-classes': {
          title: 'Enemigos de dos categorías',
          book: 'Cualquiera de sus iconos lo activa, pero una misma carta de Evento nunca le da un segundo movimiento ni un segundo ataque.',
        },
        'ma.sentry': {
          title: 'Centinela',
          base: 'El personaje que termina un movimiento a alcance 1 de él sufre 1 de daño.',
        },
        'ma.grapple': {
          title: 'Agarre',
          base: 'El personaje que sale de su espacio sufre 1 de daño.',
        },
        'ma.sabotage': {
          title: 'Sabotaje',
          base: 'Tras moverse en el paso de eventos, pon una ficha de Neutralización en el espacio con el total más bajo.',
        },
        'ma.tough': {
          title: 'Duro',
          book: 'Venga de donde venga el daño, también de una Represalia, descarta del fondo del mazo de Planificación. Si sale Defensa, sufre 1 menos. Descarta aunque eso no pueda salvarlo.',
        },
        'ma.tough.once': {
          title: 'Duro: una vez por acción',
          book: 'Si una acción lo golpea dos veces, como el Lanzallamas, el segundo impacto entra sin descarte.',
        },
        'ma.tough.exceptions': {
          title: 'Duro: excepciones',
          book: 'No se descarta si el enemigo está neutralizado, ni si el daño se traslada en vez de infligirse.',
        },
        'ma.tough.committed': {
          title: 'Duro: sin vuelta atrás',
          book: 'Decide todo lo demás antes de ver la carta. Después ya es tarde.',
        },
        'ma.steadfast': {
          title: 'Firmeza',
          book: 'El Reconocimiento no lo mueve. Cualquier otro efecto sí.',
        },
        'ma.hunter': {
          title: 'Cazador',
          book: 'Los eventos lo lanzan contra el personaje con menos Vida restante. Si no lo alcanza al atacar, se conforma con el más cercano a su alcance.',
        },
        'ma.barrage': {
          title: 'Andanada',
          book: 'Golpea a todos los que estén a su alcance, uno a uno, en el orden que fije el jugador actual. Si es derrotado a medias, los demás se libran. Una sola ficha de Neutralización los libra a todos.',
        },
      },
    },
    warlord: {
      title: 'El Caudillo',
      rules: {
        'ma.warlord.turn': {
          title: 'El turno del Caudillo',
          book: 'En la misión avanzada 4, un jugador dirige al enemigo y no lleva personaje. Su turno llega como cualquier otro, pero se salta los tres pasos habituales.',
        },
        'ma.warlord.not-a-character': {
          title: 'El Caudillo y los eventos',
          book: 'Ningún evento puede tomarlo como objetivo, y las decisiones de un evento siguen siendo del jugador actual.',
        },
        'ma.warlord.gideon': {
          title: 'Mover al Moff Gideon',
          book: 'El Caudillo dirige a Gideon siempre que un evento lo mueve, en cualquier dirección permitida, y puede detenerlo antes.',
        },
        'ma.warlord.child': {
          title: 'Gideon y el Niño',
          book: 'Tiene que estar moviéndose para llevarse al Niño, ya sea del tablero o de otro enemigo de su casilla.',
        },
        'ma.warlord.crises': {
          title: 'Varias crisis',
          book: 'Nada impide al Caudillo repetir una opción dentro de un turno.',
        },
        'ma.warlord.mobilize': {
          title: 'Movilización',
          book: 'El Sabotaje de un enemigo movilizado no se activa.',
          ruling: 'El Caudillo puede movilizar en su turno y en una crisis.',
        },
      },
    },
    characters: {
      title: 'Los personajes y el Niño',
      rules: {
        'ma.child-deck.draw': {
          title: 'Robar del mazo del Niño',
          book: 'Mientras transportes al Niño, una carta de tu paso de robo puede salir de su mazo de Habilidades. No hay otra forma de conseguirlas. Con personajes compartidos basta con que lo transporte uno.',
        },
        'ma.child-deck.play': {
          title: 'Jugar las cartas del Niño',
          book: 'Una vez en tu mano es una carta de Habilidad más, con el Niño o sin él. Con personajes compartidos eliges quién la usa y a quién se refiere un evento que la señale.',
        },
        'ma.child-deck.discard': {
          title: 'Los descartes del Niño',
          book: 'Tenlos aparte de los demás y barájalos cuando el mazo del Niño esté vacío.',
        },
        'ma.ability': {
          title: 'Capacidades de un solo uso',
          book: 'Cada carta de Personaje avanzada tiene una. Úsala si quieres, haz todo lo que no sea opcional y gira la carta; solo un efecto la recupera. El jugador actual decide por los personajes compartidos y ordena las capacidades que coincidan.',
        },
        'ma.out-of-action': {
          title: 'Inutilizado',
          book: 'Tras la Autodestrucción, IG-11 ya no está: no tiene más turnos y nada le afecta. Lo que llevaba, también el Niño, queda boca arriba en su casilla. Un objetivo que reúna a todos prescinde de él.',
          ruling: 'Sus cartas de Planificación se descartan.',
        },
        'ma.out-of-action.result': {
          title: 'Inutilizado no es derrotado',
          book: 'La misión sigue y la carta de Motivación no se enseña. Ese jugador corre la misma suerte que su bando.',
        },
        'ma.all-down': {
          title: 'Nadie en pie',
          book: 'Si el último personaje es derrotado o inutilizado sin que la misión haya fracasado, no gana nadie, ni siquiera un Traicionero.',
        },
      },
    },
    clanOfTwo: {
      title: 'Expansión Clan of Two',
      rules: {
        'ma.clan-of-two': {
          title: 'Clan of Two, y tus propios añadidos',
          base: 'Clan of Two añade cuatro tableros, cada uno con su misión de historia, cuatro misiones mercenarias, más personajes y la carta de Planificación Movilizar. Marca la expansión en tu caja. Debrief solo conoce el nombre de Ahsoka Tano, así que añade sus demás personajes como propios.',
          ruling:
            'Sus misiones y las tuyas no marcan ningún desafío ni afectan a una racha. Sus personajes y los tuyos pueden jugar cualquier misión.',
          assumed: 'Hay 2 cartas de Movilizar, hasta que indiques cuántas tienes.',
        },
        'ma.fast': {
          title: 'Rápido',
          base: 'Avanza 1 casilla más cada vez que se mueve.',
        },
        'ma.parting-blow': {
          title: 'Golpe de despedida',
          base: 'Al ser derrotado, inflige 1 de daño a un personaje que comparta su casilla.',
        },
        'ma.vigilant': {
          title: 'Vigilante',
          base: 'Nunca recibe fichas de Neutralización, y ninguna carta permite ignorar sus capacidades.',
        },
        'ma.duel': {
          title: 'Duelo',
          base: 'Hay que compartir su casilla para dañarlo. Cada vez que lo hagas, roba una carta de Duelo.',
        },
      },
    },
  },
  challengeRulings: {
    'ma.challenge.share-the-load': 'Una partida en solitario vale.',
    'ma.challenge.mission-1-bis':
      'Sigue siendo una misión de historia: vale en solitario y no marca ninguna casilla de misión avanzada.',
    'ma.challenge.mission-2-bis': discards,
    'ma.challenge.mission-4-bis': discards,
    'ma.challenge.trust-no-one': played,
    'ma.challenge.legendary-mercenary': played,
    'ma.challenge.history-repeats':
      'Quédate en una campaña y una dificultad. Cualquier misión de historia que no sea la siguiente, o que se abandone, corta la racha; las de otro tipo no la afectan. Una variante bis cuenta como su misión de historia.',
  },
};
