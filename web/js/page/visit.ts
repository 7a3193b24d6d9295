import { hasDrafts } from "../drafts/presence.ts";
import { isEmbedded } from "./embed.ts";

/** Whether the page will show the opening example. A link or a draft needs the app to read it. */
export const isFirstVisit = !isEmbedded && !location.hash && !hasDrafts();
