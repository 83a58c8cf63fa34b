/** Stopping the studio from its page, since one that the menu started has no terminal. */
import { button, byId, emptyState, fill, html } from "../dom.js";
import { releaseKeys } from "../keys.js";
import { Failure, post } from "../requests.js";
import { askFor } from "./dialogs.js";

async function quit() {
  if (!await askFor("Quit the studio?", [], "Quit",
    "Your books are saved. Any build, import or filling that is going on will stop.")) return;
  // The server may be gone before its reply has left.
  await post("quit", {}).catch((error) => {
    if (!(error instanceof Failure) || error.code) throw error;
  });
  releaseKeys([]);
  for (const id of ["views", "help", "quit", "notices"]) byId(id).style.visibility = "hidden";
  fill(byId("view"), emptyState("The studio has stopped", html("p", { class: "muted" },
    "You can close this tab. To come back, choose “gridpress studio” in your computer’s menu.")));
}

export const quitButton = () => button("Quit", quit, { id: "quit" });
