import type { en } from './en';

const held = 'Basta con haberlo tenido en algún momento del terreno.';
const unhurt = 'No vale como sustituto. Una herida lo impide aunque se cure, salvo que venga de un terreno anterior.';

export const es: typeof en = {
  chapters: {
    setUp: {
      title: 'Preparación',
      rules: {
        'vs.modes': {
          title: 'Modos de juego',
          book: 'Mezcla XP, Campaña y Lobo Solitario a tu gusto, siempre que Lobo Solitario vaya con XP. Cualquiera de ellos añade al mazo las 21 cartas de evento de Ghost.',
        },
        'vs.red-dice': {
          title: 'Dados rojos y azules',
          book: 'En el dado rojo, un segundo 6 ocupa el lugar del 1. Si no se indica color, el dado es azul y va del 1 al 6.',
        },
        'vs.pool': {
          title: 'La reserva de comandos',
          book: 'Caben 5 comandos, u 8 si se juega con Résistance o Secret Weapons. Para incluir un comando extra, deja fuera a otro.',
          ruling: 'Un comando que añadas a tu caja se juega como los del juego básico, y no tiene desafío.',
        },
        'vs.bonus-commandos': {
          title: 'Comandos extra',
          book: 'Solo tres dependen de una expansión: Jamie Finnlock de Résistance, y Aneke y VFI Intel Officer de Secret Weapons. Death Cheater, Gander y el Sargento Bruno valen en cualquier partida.',
        },
        'vs.gander': {
          title: 'El perro Gander',
          book: 'No lo cuentes entre los comandos. Conserva las ventajas de un uniforme pase lo que pase, pero pueden verlo, y eso puede activar la alarma.',
          ruling:
            'Ocupa un sitio en la reserva y cuenta cuando una regla busca a alguien visible. No recibe cartas de XP, nunca se une a media partida y solo cuenta para su propio desafío.',
        },
        'vs.crowding': {
          title: 'Demasiados comandos',
          base: 'La alarma salta cuando en un terreno hay más comandos de los que indica su carta. Gander nunca es el que sobra.',
        },
        'vs.ss-tokens': {
          title: 'Fichas SS',
          book: 'Las 40 fichas SS solo cambian el aspecto del enemigo. Por cada una que entre en la reserva, saca otra con los mismos símbolos.',
        },
        'vs.bonus-operations': {
          title: 'Operaciones extra',
          book: 'Al montar una campaña, trata las cuatro como si vinieran en el juego base.',
        },
      },
    },
    campaign: {
      title: 'Modo Campaña',
      rules: {
        'vs.campaign.length': {
          title: 'Duración de una campaña',
          book: 'Encadena dos operaciones, o tantas como tengas.',
          ruling: 'Ninguna operación se juega por segunda vez.',
        },
        'vs.campaign.headcount': {
          title: 'El mismo número de comandos',
          book: 'Todas las cartas de operación de una campaña indican el mismo número de comandos.',
          base: 'La caja básica tiene 9 operaciones de 1 a 3 terrenos, casi siempre para 3 o 4 comandos. Secret Weapons tiene 5.',
          assumed: 'Si Debrief no conoce ese número, supone 3, y no rechaza nada por una suposición.',
        },
        'vs.campaign.boxes': {
          title: 'Cajas de una campaña',
          book: 'Elige libremente del juego base y de Ghost. Añade Résistance o Secret Weapons si lo tienes, pero nunca ambos.',
        },
        'vs.campaign.expansion-setup': {
          title: 'Preparación con expansión',
          book: 'Basta una operación de una expansión para usar sus componentes en toda la campaña. En un terreno base, cada loseta mediana o grande recibe un barril de gas mientras queden, y un nido de Goliath va al exterior: en una loseta mediana si la hay y, si no, en una grande.',
          ruling: 'Las dos expansiones traen los barriles. Solo Secret Weapons trae el nido.',
        },
        'vs.campaign.advance': {
          title: 'Avanzar',
          book: 'Hay que ganar una operación para empezar la siguiente.',
          ruling: 'Si pierdes un terreno, pierdes la campaña. Conservas los desafíos logrados hasta entonces.',
        },
        'vs.carry-over': {
          title: 'Lo que se conserva',
          book: 'Los comandos se lo llevan todo: equipo, fichas de +1 PA y -1 PA, uniformes y cartas de XP. Tampoco se rehace ningún mazo ni reserva, así que las fichas de peligro y de suerte sin robar siguen esperando.',
        },
        'vs.after-terrain': {
          title: 'Tras ganar un terreno',
          book: 'Primero, los desafíos, las medallas y sus cartas de XP. Luego recoge: fichas de peligro y de suerte robadas a la reserva, cartas amarillas boca arriba, equipo suelto al descarte, enemigos a su reserva y losetas a la caja. Gira la carta de terreno y monta el siguiente.',
        },
        'vs.parallel': {
          title: 'Terrenos en paralelo',
          book: 'Acaba los dos antes de devolver las fichas robadas o montar otro terreno. Las cartas amarillas no esperan: las usadas en el terreno acabado se ponen boca arriba enseguida.',
        },
      },
    },
    xp: {
      title: 'Modo XP',
      rules: {
        'vs.xp.start': {
          title: 'Empezar con XP',
          book: 'Solo un Lobo Solitario empieza con cartas, y ninguna dura más que la operación o la campaña. Baraja un mazo amarillo y otro azul, sin las cartas de medalla aún bloqueadas, y apila boca abajo las 21 fichas de peligro.',
          ruling: 'Una carta de Lobo Solitario nunca entra en un mazo, ni aunque se pierda o se ceda.',
          assumed: 'De las 32 cartas sin medalla, 13 son amarillas, 13 azules y 6 del Lobo Solitario.',
        },
        'vs.xp.trigger': {
          title: 'Conseguir una carta de XP',
          book: 'Cumple un objetivo hasta su último paso y elige a un comando de ese terreno para que reciba una carta. En Résistance, los civiles de Gare y École también dan una.',
        },
        'vs.xp.danger-first': {
          title: 'Primero, la ficha de peligro',
          book: 'Cada carta tiene un precio: antes de robarla, mete una ficha de peligro en la reserva enemiga sin mirarla.',
          ruling: 'Cuando la pila se agota, las cartas salen gratis.',
        },
        'vs.xp.draw': {
          title: 'Robar cartas de XP',
          book: 'Mira la primera carta de cada color y elige entre las dos. La que dejes va al fondo de su mazo.',
          ruling: 'Si un mazo está vacío, solo ves la carta del otro.',
        },
        'vs.xp.limit': {
          title: 'Máximo de cartas de XP',
          book: 'Un comando tiene sitio para 3 cartas, y un Lobo Solitario para 6.',
          ruling: 'Mientras alguien del terreno tenga sitio, la carta debe ir a un comando con sitio.',
        },
        'vs.xp.replace': {
          title: 'Cambiar una carta de XP',
          book: 'Si nadie tiene sitio, la carta nueva puede sustituir a una antigua o rechazarse. En ningún caso cuesta una ficha de peligro.',
          ruling: 'Solo cuentan los comandos de ese terreno. La carta antigua va al fondo de su mazo.',
        },
        'vs.xp.play': {
          title: 'Jugar una carta de XP',
          book: 'No gasta PA y solo ayuda a su dueño. Gira una carta amarilla tras usarla, hasta que acabe el terreno. Una azul indica sus propias condiciones.',
        },
        'vs.xp.lost': {
          title: 'Perder las cartas de XP',
          book: 'Cuando un comando es eliminado, sus cartas vuelven al fondo de sus mazos. Un sustituto no las hereda.',
        },
      },
    },
    tokens: {
      title: 'Fichas de peligro y de suerte',
      rules: {
        'vs.tokens.redraw': {
          title: 'Volver a robar',
          book: 'Una ficha de peligro o de suerte no ocupa una entrada. Sigue robando para esa entrada hasta sacar un enemigo regular, uno de élite o una Ø.',
          assumed:
            'El reglamento da los totales, 21 de peligro y 12 de suerte, pero no cuántas hay de cada tipo. Introduce las tuyas en la caja.',
        },
        'vs.tokens.timing': {
          title: 'Cuándo actúan las fichas',
          book: 'Coloca todos los refuerzos y haz las pruebas de sigilo que toquen. Solo entonces juega las fichas, en el orden que quieras, en ese terreno. Todo es un mismo paso, y las fichas de +1 PA esperan a que acabe.',
          ruling: 'El reglamento solo muestra las diez fichas con iconos. Sus nombres son nuestros.',
        },
        'vs.tokens.stack': {
          title: 'Varias fichas iguales',
          book: 'Juega cada copia que robes. Nueva dirección es la excepción: una segunda en el mismo turno no hace nada.',
        },
        'vs.tokens.set-aside': {
          title: 'Fichas jugadas',
          book: 'Déjalas sobre la carta del siguiente terreno. Vuelven a la reserva cuando lo montes, y no antes.',
        },
        'vs.danger.extra-reinforcements': {
          title: 'Peligro: Refuerzos adicionales',
          book: 'Roba una vez más por cada entrada enemiga, esté como esté la alarma. Pueden salir más fichas de peligro o de suerte.',
        },
        'vs.danger.early-move': {
          title: 'Peligro: Movimiento anticipado',
          book: 'Los enemigos hacen un movimiento ahora mismo, además del habitual. Los que están con un oficial alemán (Résistance) hacen dos.',
        },
        'vs.danger.new-direction': {
          title: 'Peligro: Nueva dirección',
          book: 'Si nadie es visible cuando se mueven los enemigos, revela otra carta de evento. Usa solo su dirección y descártala.',
        },
        'vs.danger.vigilance': {
          title: 'Peligro: Vigilancia',
          book: 'Durante el resto del turno, tira un dado más en cada prueba de sigilo.',
        },
        'vs.danger.jam': {
          title: 'Peligro: Encasquillamiento',
          book: 'Cada comando con MP40, StG44 o MG42 prueba una de esas armas con un dado. Un 1 la manda al descarte.',
        },
        'vs.luck.second-wind': {
          title: 'Suerte: Segundo aliento',
          book: 'Un comando se quita una ficha de -1 PA o actúa una vez más este turno.',
          ruling: 'Ese comando puede estar en cualquiera de los terrenos. No saca del estado crítico.',
        },
        'vs.luck.withdrawal': {
          title: 'Suerte: Retirada',
          book: 'Cuatro enemigos vuelven a su reserva sin soltar nada. No puedes elegir a uno de tu loseta ni a uno que proteja un objetivo.',
          ruling: 'Si no hay cuatro para elegir, retira los que haya.',
        },
        'vs.luck.all-clear': {
          title: 'Suerte: Todo despejado',
          book: 'La alarma se apaga, siempre que nadie sea visible. Si alguien lo es, un comando recibe una ficha de +1 PA o actúa una vez más este turno.',
        },
        'vs.luck.closed-entrance': {
          title: 'Suerte: Entrada cerrada',
          book: 'Un terreno con al menos 4 entradas enemigas pierde una. En cualquier otro se van los enemigos con maza, incluso los que esperan tras una entrada, salvo si protegen un objetivo.',
        },
        'vs.luck.panic': {
          title: 'Suerte: Pánico',
          book: 'Una ficha de Detectado pasa a ser de Huida para siempre. Búscala en la reserva de equipo y, si no, en el descarte. Solo hay 4 fichas de Huida.',
        },
        'vs.flee': {
          title: 'Fichas de Huida',
          book: 'Los enemigos de la loseta donde aparece huyen. Trátalos como eliminados, con una ficha de equipo cada uno, y descarta la ficha de Huida.',
          ruling: 'Se descarta aunque no huya nadie.',
        },
      },
    },
    loneWolf: {
      title: 'Modo Lobo Solitario',
      rules: {
        'vs.wolf.commando': {
          title: 'Quién puede ser el Lobo Solitario',
          book: 'Va un solo comando, con Gander o sin él. Tómalo del juego base o de la expansión en juego. De los comandos extra solo vale Death Cheater.',
        },
        'vs.wolf.allowance': {
          title: 'La dotación del Lobo Solitario',
          book: 'Crece con el equipo al que sustituyes. Para 1 a 6 comandos: 0, 2, 4, 6, 8 o 10 fichas de suerte al azar en la reserva enemiga; 0, 1, 2, 2, 3 o 3 cartas de Lobo Solitario; 0, 1, 1, 2, 2 o 3 fichas de equipo. Estas cartas no cuestan fichas de peligro, pero ocupan parte de tus 6 huecos.',
          ruling:
            'Si se anota cada acción, lo que no se elija antes de la primera fase de comandos se pierde. Si no, se puede anotar más tarde.',
        },
        'vs.wolf.equipment': {
          title: 'El equipo del Lobo Solitario',
          book: 'Elige de la reserva de equipo, salvo una MG42 o un StG44. Puedes dejar a cambio equipo inicial.',
        },
        'vs.wolf.binome': {
          title: 'La carta Binôme',
          book: 'Un Lobo Solitario debe llevarla en Snowflake, Wipe, Flail, Victory, Knighthood, Steam, Atlanteia y One Eyed Ghost, y en los terrenos Base Souterraine, Route de Forêt, Tour Eiffel, Atelier d’Ingénieurs y Bocage Normand.',
          ruling:
            'Basta con que uno aparezca en la campaña. La carta gasta una de tus elecciones, y la recibes aunque no tengas ninguna.',
        },
        'vs.wolf.parallel': {
          title: 'Lobo Solitario y terrenos en paralelo',
          book: 'Los enemigos juegan su fase en los dos terrenos, estés donde estés, incluso si una trampilla te ha sacado de ambos.',
        },
      },
    },
    base: {
      title: 'El juego base',
      rules: {
        'vs.turn': {
          title: 'Un turno',
          base: 'Cada terreno en juego recibe una carta de evento. Actúan los comandos. Luego los enemigos llegan, se mueven y atacan, en ese orden. Por último, comprueba si el terreno ha acabado.',
        },
        'vs.action-points': {
          title: 'Puntos de acción (PA)',
          base: 'Los comandos actúan por turnos, con 3 PA menos uno por herida. Casi todo cuesta 1: moverse, atacar, el equipo, una trampilla, un objetivo, la alarma, guardar una ficha de +1 PA. Colarse en una loseta mediana cuesta 2. Recoger, soltar y detonar TNT es gratis.',
          ruling:
            'El turno de un comando acaba cuando actúa otro. Una ficha usada se gasta; recógela si debe quedarse.',
        },
        'vs.stealth': {
          title: 'Sigilo',
          base: 'Una loseta grande o un disparo ruidoso te delatan, y una loseta pequeña vacía vuelve a ocultarte. Si compartes loseta con enemigos, haz una prueba de sigilo con un dado por cada uno.',
          ruling: 'Tú indicas cuándo un uniforme cubre un movimiento. Si te ven, lo pierdes.',
          assumed: 'Basta un dado con 1 o 2 para que te vean.',
        },
        'vs.alarm': {
          title: 'La alarma',
          base: 'Salta en el terreno donde ven a un comando y duplica los refuerzos, a dos por entrada. Puedes apagarla una vez por terreno, con un comando sigiloso.',
        },
        'vs.wounds': {
          title: 'Heridas y estado crítico',
          base: 'Un comando en estado crítico no puede actuar, y es eliminado si un botiquín no llega a tiempo. Indica a Debrief cuándo ocurre y quién entra desde la reserva.',
          assumed: 'Se llega con 3 heridas, y un botiquín cura 1.',
        },
        'vs.loot': {
          title: 'Lo que sueltan los enemigos',
          base: 'Cambia cada enemigo eliminado por una ficha de equipo y devuélvelo a su reserva.',
        },
        'vs.terrain-end': {
          title: 'Ganar o perder un terreno',
          base: 'Para ganar, cumple todos los objetivos y saca a alguien. Pierdes si no queda ningún comando o si te rindes. La edición inglesa llama «level» a un terreno.',
          ruling: 'Quien siga allí cuando lo des por ganado es eliminado.',
        },
      },
    },
    medals: {
      title: 'Desafíos y medallas',
      rules: {
        'vs.challenge.when': {
          title: 'Cuándo cuenta un desafío',
          book: 'Repasa la hoja tras cada terreno ganado, nunca tras una derrota. Una escuadra solo puntúa cada desafío una vez.',
          ruling: 'Un desafío solo mira ese terreno, salvo que hable de una operación o una campaña.',
        },
        'vs.challenge.consistent': {
          title: 'Declaraciones coherentes',
          ruling:
            'Los desafíos que no pueden ser todos ciertos en un mismo terreno se rechazan juntos. Para el único superviviente, di quién cayó: esos comandos dejan el equipo.',
        },
        'vs.medal.track': {
          title: 'Las filas de medallas',
          book: 'Cada punto es una casilla. Rellena las seis filas desde arriba y pasa el sobrante a la siguiente; una fila completa da su medalla. La primera tiene 5 casillas.',
          assumed: 'Las demás tienen 10, 13, 16, 20 y 24. Cuenta las tuyas y corrígelas en la caja.',
        },
        'vs.medal.unlock': {
          title: 'Cartas de medalla',
          book: 'Busca la carta de XP que lleva tu nueva medalla y ponla encima de su mazo. Desde entonces es tuya en todas las partidas. La primera es Endurance, amarilla; la Victoria Cross no tiene.',
          ruling: 'Hay seis cartas para cinco medallas, así que una puede traer más de una.',
        },
      },
    },
  },
  challengeRulings: {
    'vs.challenge.mg42-nest': 'Suma todos los disparos de ese nido, dispare quien dispare.',
    'vs.challenge.no-grenade': held,
    'vs.challenge.no-first-aid': held,
    'vs.challenge.no-crowbar': held,
    'vs.challenge.no-panzerfaust': held,
    'vs.challenge.no-binoculars': held,
    'vs.challenge.unused-silent-weapon': held,
    'vs.challenge.no-loot': 'Hace falta al menos una eliminación.',
    'vs.challenge.three-dangers': 'Las fichas entran una sola vez, antes de la primera operación lo bastante larga.',
    'vs.challenge.quick-exit': 'Un comando eliminado no ha salido.',
    'vs.challenge.lone-survivor': 'Tienen que entrar al menos dos.',
    'vs.challenge.veteran': 'No basta con jugarla: hay que ganarla.',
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
    'vs.challenge.one-with-three-xp': 'Cuenta al ganar el terreno. Más de 3 también vale.',
    'vs.challenge.four-with-three-xp': 'Pueden estar repartidos en dos terrenos en paralelo.',
    'vs.challenge.alarm-off': 'Hace falta la acción de un comando. Una ficha de suerte no cuenta.',
    'vs.challenge.two-unseen': 'Un sustituto no es uno de los dos.',
  },
};
