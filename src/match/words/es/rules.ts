import { PRESETS } from "../../../engine";
import { BOT_NAMES } from "../../../platform/opponents";
import { PACES } from "../../../platform/settings/settings";
import { allOf, capital, oneOf, typed, withLengths } from "../../../platform/words/es/grammar";
import { VOCABULARY } from "../../../platform/words/es/vocabulary";
import type { rules as english } from "../en/rules";

export const rules: typeof english = {
  commands: [
    ["fuego C5", "Dispara; basta con C5. Una salva: fuego A1 B2 C3"],
    ["sonar C5, bombardeo C5", "Con el arsenal: sondea un 3×3, o bombardea en X"],
    ["torpedo fila 5 desde la izquierda", "O desde la derecha; columna C desde arriba o desde abajo"],
    ["tablero", "Muestra los dos tableros en texto"],
    ["disparos", "Enumera las casillas atacadas"],
    ["barcos", "Enumera barcos a flote, cargas y sondeos de ambos bandos"],
    ["pista", "Muestra las probabilidades; ya no optas a récord"],
    ["coloca portaaviones A1 horizontal", "Coloca o mueve un barco, en horizontal o vertical"],
    ["gira sub, quita sub", "Gira o retira un barco; también sirve una casilla"],
    ["al azar, vaciar, listo", "Coloca al azar, empieza de nuevo o entra en combate"],
    ["jugar capitán", `Juega contra ${oneOf(typed(VOCABULARY.opponents, BOT_NAMES))}`],
    ["arcade, arcade almirante", "Juega con el arsenal: los fallos dan armas"],
    ["jugar eco, eco almirante", "Juega con ecos: un fallo dice a qué distancia está el barco más cercano"],
    ["jugar dos", "Dos personas en una pantalla"],
    ["mirar", "Con dos personas, muestra tu flota"],
    ["observar capitán cadete", "Observa a dos bots; luego, pausa, paso o continuar"],
    ["reglas", "Consulta o cambia las reglas"],
    ["variante rápida", `Elige ${oneOf(typed(VOCABULARY.presets, PRESETS))}`],
    ["tablero 12x10, flota 4,3,2", "Elige tu tablero o el tamaño de tus barcos"],
    ["tierra C3 D3, tierra ninguna", "Pon tierra en el tablero, o quítala"],
    ["ritmo rápido", `Ajusta el ritmo: ${oneOf(typed(VOCABULARY.paces, PACES))}`],
    ["silencio, sonido", "Apaga o enciende el sonido"],
    ["análisis", "Al terminar, descubre qué fue suerte y qué fue pericia"],
    ["probar disparo 14", "Retoma una partida terminada desde tu disparo 14, sin puntuar"],
    ["misma flota", "Juega la revancha con tus barcos donde estaban"],
    ["ver tableros, resultado", "Al terminar, mira los tableros y vuelve"],
    ["iniciales ABC", "Firma un nuevo récord"],
    ["me rindo, revancha, salir", "Ríndete, juega otra vez o sal"],
  ],
  rules: {
    title: {
      turn: "Disparos",
      spacing: "Barcos",
      ending: "Final",
      reveal: "Nombres",
      arms: "Armas",
      miss: "Fallos",
    },
    choice: {
      one: { name: "Uno por turno", meaning: "Cada bando dispara una vez por turno." },
      again: { name: "Repetir", meaning: "Sigues disparando hasta fallar." },
      salvo: {
        name: "Salva",
        meaning: "Un disparo por cada barco que tenías a flote al empezar la ronda, todos a la vez.",
      },
      touch: { name: "Pueden tocarse", meaning: "Los barcos pueden ir pegados." },
      apart: { name: "Sin tocarse", meaning: "Los barcos no pueden tocarse, ni en diagonal." },
      round: { name: "Ronda completa", meaning: "Si las dos flotas caen en la misma ronda, hay empate." },
      first: {
        name: "Gana el primero",
        meaning: "Quien hunde antes la flota rival gana en el acto. No hay empates.",
      },
      sunk: { name: "Nombre al hundir", meaning: "Solo se dice qué barco es al hundirlo." },
      hit: { name: "Nombre al tocar", meaning: "Cada acierto revela qué barco es." },
      shells: { name: "Cañones", meaning: "Cada disparo es un solo proyectil." },
      arsenal: {
        name: "Arsenal",
        meaning:
          "Dispara hasta fallar. Los fallos y los barcos perdidos dan cargas para el sonar, los bombardeos y los torpedos.",
      },
      plain: { name: "Sin eco", meaning: "Un fallo solo dice que hay agua." },
      echo: { name: "Eco", meaning: "Un fallo dice a cuántos pasos está el barco más cercano." },
    },
    current: (names) => `Esta partida: ${names.join(", ") || "reglas clásicas"}.`,
    variant: (name, summary) => `Variante: ${name} (${summary}).`,
    next: "Para la próxima partida. Para cambiar una, escribe por ejemplo «reglas salva».",
  },
  howTo: {
    title: "Cómo se juega",
    hide: { name: "Esconde", text: "Arrastra tus barcos a tu tablero. Pulsa uno para girarlo." },
    hunt: {
      name: "Busca",
      text: "Una clavija blanca es agua; un estallido rojo, tocado; una cruz, hundido.",
    },
    win: { name: "Gana", text: "Hunde toda su flota." },
    enemyFleetTitle: "La flota enemiga",
    fleetTitle: (variant) => `La flota: ${variant}`,
    fleet: ({ columns, rows, land, fleet }) =>
      `${capital(allOf(withLengths(fleet)))}, en un tablero de ${columns}×${rows}.${land.length > 0 ? " En tierra no hay barcos ni se puede disparar." : ""}`,
    keysTitle: "Teclas",
    keys: "Esc lleva al tablero, donde las flechas apuntan e Intro dispara o coloca. R, o el botón Girar, gira el barco que llevas.",
    padTitle: "Mando",
    pad: "La palanca o la cruceta mueve, (A) actúa y (B) vuelve atrás. (X) pulsa el botón ámbar, e (Y) pasa del tablero a los botones. LB y RB giran un barco o eligen un arma, RT gira un torpedo y Start abre el menú.",
    typingTitle: "O ponte a escribir",
  },
};
