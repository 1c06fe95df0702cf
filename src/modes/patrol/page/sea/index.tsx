import type { JSX } from "preact";
import { Grid } from "../../../../match/hud/Boards";

export const Sea = (): JSX.Element => <Grid seat={1} />;
