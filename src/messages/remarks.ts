import type { Remark } from "../game";
import { t } from "./catalogue";
import { nameOf, type Table } from "./names";

export function remarkText(table: Table, { seat, bot, occasion, turn }: Remark): string {
  const lines = t.remarks.voices[bot][occasion];
  return t.remarks.said(nameOf(table, seat), lines[turn % lines.length] ?? "");
}
