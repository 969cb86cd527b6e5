import type { MapNode } from "../../../server/src/lsp/protocol";
import { themeColour } from "../page";
import type { View } from "./scene";

/** Keeps hues apart however many there are. */
const GOLDEN_ANGLE = 137.5;
const mixer = document.createElement("canvas").getContext("2d")!;
const mixed = new Map<string, string>();

/** In a form that sigma can read. */
export function plainColour(css: string): string {
  if (!mixed.has(css)) {
    mixer.fillStyle = css;
    mixed.set(css, mixer.fillStyle);
  }
  return mixed.get(css)!;
}

/** The middle lightnesses show on light and dark themes alike. */
export function colourOf({ community, cluster }: MapNode, view: View): string {
  const group = view === "clusters" ? cluster : community;
  return group < 0
    ? themeColour("descriptionForeground")
    : `hsl(${210 + group * GOLDEN_ANGLE} 60% ${48 + 7 * (group % 3)}%)`;
}
