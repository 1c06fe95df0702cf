import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils";
import { type BoardSize, type Draft, type Square, shipsIn, squaresOn } from "../../../engine";
import type { Commitment } from "./messages";

// The hash is a library's, because a page on plain http has no crypto.subtle.
export const hash = (...parts: readonly (string | boolean)[]): string =>
  bytesToHex(sha256(utf8ToBytes(JSON.stringify(parts))));

/** 256 bits from the system's secure source. */
export const newSecret = (): string => bytesToHex(randomBytes(32));

/** Whose commitment it is, and in which game. Hashing this in stops one side from echoing the other's. */
export interface Committer {
  readonly id: string;
  readonly isHost: boolean;
}

/** Showing one salt tells nothing about the secret, or about any other salt. */
export const saltFor = (secret: string, subject: Square | "fleet" | "coin"): string =>
  hash("salt", secret, subject);

export const squareHash = (
  { id, isHost }: Committer,
  square: Square,
  hasShip: boolean,
  salt: string,
): string => hash(id, isHost, square, hasShip, salt);

export const coinHash = ({ id, isHost }: Committer, salt: string): string => hash(id, isHost, "coin", salt);

export function commitTo(committer: Committer, ships: Draft, secret: string, board: BoardSize): Commitment {
  const placements = shipsIn(ships);
  const taken = placements.flatMap(({ squares }) => squares);
  const layout = placements.map(({ ship, from, direction }) => `${ship} ${from} ${direction}`).join();
  return {
    kind: "commit",
    squares: squaresOn(board).map((square) =>
      squareHash(committer, square, taken.includes(square), saltFor(secret, square)),
    ),
    fleet: hash(committer.id, committer.isHost, layout, saltFor(secret, "fleet")),
    coin: coinHash(committer, saltFor(secret, "coin")),
  };
}

/** Neither side can steer this without knowing the other's salt first. */
export const hostFiresFirst = (a: string, b: string): boolean =>
  Number.parseInt(a.slice(-1), 16) % 2 === Number.parseInt(b.slice(-1), 16) % 2;
