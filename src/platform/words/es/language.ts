import type { language as english } from "../en/language";

export const language: typeof english = {
  title: "Idioma",
  change: (name) => `Idioma: ${name}`,
  notLoaded: (name) => `Ese idioma (${name}) no se cargó. Revisa tu conexión y recarga la página.`,
  description:
    "La Batalla naval de siempre, en versión arcade. Juega contra un bot o un amigo con ratón, pantalla táctil o teclado.",
  retry: "Reintentar",
  playVariant: (variant) => `Jugar ${variant}`,
};
