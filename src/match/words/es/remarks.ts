import type { remarks as english } from "../en/remarks";

export const remarks: typeof english = {
  voices: {
    cadet: {
      firstHit: ["¡Le di! ¿Alguien lo vio?", "¡Ah! Para eso era este botón."],
      sank: ["¡Se hundió! ¿Fui yo?", "Esto se lo cuento a mi madre."],
      lostShip: ["Lo acababa de pintar.", "¿Me lo descuentan del sueldo?"],
      drought: ["Cuánto mar hay, ¿no?", "Creo que tengo el mapa al revés."],
      lastShip: ["Me queda un barco. ¿Es grave?", "Esto no entraba en el examen."],
      won: ["¿Gané? ¿Me lo das por escrito?"],
      lost: ["Otra vez a fregar la cubierta."],
      drew: ["¿Con un empate se aprueba?"],
    },
    lieutenant: {
      firstHit: ["¡Contacto! Ahora, según el manual.", "Primer impacto. Que conste en acta."],
      sank: ["Tal como dice el manual.", "Esto va a mi informe. Subrayado."],
      lostShip: ["La de papeleo que me espera.", "Esto es muy irregular."],
      drought: ["Según el manual, era más rápido.", "Sin novedad. Otra vez."],
      lastShip: ["Un barco y el uniforme impecable.", "El reglamento manda seguir."],
      won: ["Victoria de manual. Te envío un ejemplar."],
      lost: ["Repasaré el capítulo cuatro."],
      drew: ["No hay formulario para empates."],
    },
    captain: {
      firstHit: ["Ahí estabas.", "Conozco el sonido del acero."],
      sank: ["Uno más para los peces.", "A pique. ¡Recarguen!"],
      lostShip: ["Era un buen barco. Me las pagarás.", "¡Botes al agua, y que siga el fuego!"],
      drought: ["Escóndete, que el mar se acaba.", "Solo agua, y el café frío."],
      lastShip: ["Nunca necesité más de un barco.", "¡Esta bandera no se arría!"],
      won: ["Donde manda capitán…"],
      lost: ["En buena ley. Quiero la revancha."],
      drew: ["Compartiremos bote salvavidas."],
    },
    admiral: {
      firstHit: ["Empecemos, pues.", "En efecto."],
      sank: ["Era pura aritmética.", "Uno menos en la lista."],
      lostShip: ["Tomo nota.", "No lo olvidaré."],
      drought: ["Cada fallo me dice algo.", "La paciencia también es un arma."],
      lastShip: ["Tienes toda mi atención.", "Pocos llegan tan lejos."],
      won: ["Instructivo. Vuelve cuando gustes."],
      lost: ["Mi sable es tuyo. Por ahora."],
      drew: ["Tablas. Qué poco elegante."],
    },
  },
  said: (name, line) => `${name}: «${line}»`,
};
