/** The studio: its table of views, and the secret that lets it change files. */
import { deskViews } from "../desk.js";
import { server } from "../requests.js";
import { startShell } from "../shell.js";
import { designView } from "./design.js";
import { exportView } from "./exports.js";
import { homeView } from "./home.js";
import { ledgerView } from "./ledger.js";
import { quitButton } from "./quit.js";
import { seriesView } from "./series/view.js";
import { stockView } from "./stock.js";

/** @type {import("../shell.js").Row[]} */
const VIEWS = [
  { path: "", build: homeView, label: "Project" },
  { path: "book", build: designView, under: "" },
  { path: "series", build: seriesView, under: "" },
  { path: "stock", build: stockView, label: "Stock" },
  { path: "export", build: exportView, label: "Export" },
  { path: "ledger", build: ledgerView, label: "Ledger" },
  ...deskViews("review", "Review"),
];

// Every tab takes the secret of the one opened last, so a restarted server strands none of them.
const secret = new URLSearchParams(location.search).get("secret");
if (secret && secret !== sessionStorage.getItem("secret")) {
  sessionStorage.setItem("secret", secret);
  localStorage.setItem("secret", secret);
}
server.command = "studio";
server.headers = () => ({ "X-Gridpress-Secret": localStorage.getItem("secret") ?? "" });

// A file that misses its field would otherwise replace the page.
for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());

startShell(VIEWS, quitButton());
