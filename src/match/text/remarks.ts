import type { Remark } from "../model";
import { t } from "../words";
import { nameOf, type Table } from "./names";

export function remarkText(table: Table, { seat, bot, occasion, turn }: Remark): string {
  const lines = t.remarks.voices[bot][occasion];
  return t.remarks.said(nameOf(table, seat), lines[turn % lines.length] ?? "");
}
