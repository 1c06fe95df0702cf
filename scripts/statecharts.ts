import { writeFileSync } from "node:fs";
import { STATECHART_PAGE } from "./statechartPage";

writeFileSync(new URL("../docs/statecharts.md", import.meta.url), STATECHART_PAGE);
