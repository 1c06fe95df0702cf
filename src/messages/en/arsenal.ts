import { PRICES, type Weapon, type WeaponRefusal } from "../../engine";
import { plural } from "./grammar";

const charges = (count: number): string => `${count} ${plural(count, "charge", "charges")}`;

const WEAPON: Readonly<Record<Weapon, { readonly name: string; readonly effect: string }>> = {
  sonar: { name: "Sonar", effect: "Counts the ship squares in a 3×3." },
  strike: { name: "Air strike", effect: "Bombs five squares in an X." },
  torpedo: { name: "Torpedo", effect: "Runs along a row or column until it hits." },
};

const A_WEAPON: Readonly<Record<Weapon, string>> = {
  sonar: "Sonar",
  strike: "An air strike",
  torpedo: "A torpedo",
};

function weaponRefusal(refusal: WeaponRefusal): string {
  const { weapon } = refusal;
  switch (refusal.reason) {
    case "tooFewCharges":
      return `${A_WEAPON[weapon]} costs ${charges(PRICES[weapon])}, and you have ${refusal.charges || "none"}. Misses and lost ships earn more.`;
    case "nothingInReach":
      return `${A_WEAPON[weapon]} would reach no unexplored square there. Aim it somewhere else.`;
    case "onePingATurn":
      return "One ping a turn: now fire.";
    case "noSuchWeapon":
      return `This game has no ${WEAPON[weapon].name.toLowerCase()}.`;
  }
}

export const arsenal = { weapon: WEAPON, weaponRefusal };
