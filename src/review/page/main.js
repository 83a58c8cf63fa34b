/** The review desk by itself. */
import { deskViews } from "./desk.js";
import { startShell } from "./shell.js";

startShell(deskViews("", "Overview"));
