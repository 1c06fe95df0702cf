import type { JSX } from "preact";
import type { Vessel } from "../../rules";
import "./art.css";

/** From the side, with the bow to the right and the waterline at 48. */
const SHAPES: Readonly<Record<Vessel, Readonly<Record<"body" | "rigging" | "lights", string>>>> = {
  corvette: {
    body: "M8 39H70L74 37L114 35L106 48H12zM32 39V33H58V25H61V21H72V28H76V39zM42 33L41 22H49L51 33zM83 37V32H91L94 37zM17 39L19 34H26V39z",
    rigging: "M65 21V5M60 10H70M62 15H68M91 33L102 29M19 35L10 32M34 33V17M31 21H37",
    lights: "M63 24h8M30 43h1m9 0h1m9 0h1m9 0h1m9 0h1m9 0h1m9 0h1",
  },
  surveyor: {
    body: "M8 40H52V35L112 33L104 48H11zM54 35V27H66V20H86L90 35zM56 27V18H62V27zM70 20V15a5 5 0 1 1 6 0V20zM33 25Q35 36 46 33zM37 40L39 32H42L43 40zM20 40a5 5 0 1 1 8 0z",
    rigging: "M15 40L6 24L2 46M6 24L22 33M40 29L45 23M83 20V6M80 10H86M100 34V22",
    lights: "M69 23h16M60 30h2m5 0h2m5 0h2m5 0h2M62 41h1m9 0h1m9 0h1m9 0h1",
  },
  raider: {
    body: "M4 42L118 37L102 48H7zM58 41L60 28H72L82 41zM34 42L29 29H36L43 42zM46 42L41 27H48L55 42zM10 37L28 35V39L10 41zM16 39h6v4h-6zM88 39L90 34H95L99 39z",
    rigging: "M64 28L58 10M56 16H65M95 35L106 33",
    lights: "M64 31h9M84 43h14",
  },
  privateer: {
    body: "M6 32H28V38H88L112 33L103 48H12zM50 38V21H58V38zM62 38V28H76V38zM38 5H22L26 9L22 13H38zM90 37V32H97L99 36zM10 32V28H19V32z",
    rigging: "M38 38V4M82 38V7M32 18H44M76 14H88M38 5L82 8L118 31L108 35M97 33L106 29M10 29L2 26",
    lights: "M65 31h8M12 36h3m4 0h3M32 43h3m9 0h3m9 0h3m9 0h3m9 0h3",
  },
};

/** A silhouette in the colour of the text around it. */
export function VesselPicture({ vessel }: { readonly vessel: Vessel }): JSX.Element {
  return (
    <svg class="vessel-picture" viewBox="0 0 120 48" aria-hidden="true">
      {Object.entries(SHAPES[vessel]).map(([part, shape]) => (
        <path key={part} class={part} d={shape} />
      ))}
    </svg>
  );
}
