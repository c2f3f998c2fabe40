// The page. Each panel finds its own controls, and follows the open puzzle and the user's work.

import "./grid/cells.js";
import "./grid/drawing.js";
import "./panels/checking.js";
import "./panels/codes.js";
import "./panels/converting.js";
import "./panels/hints.js";
import "./panels/pasting.js";
import "./panels/review.js";
import "./panels/rewording.js";
import "./panels/rules.js";
import "./panels/script.js";
import "./panels/solving.js";
import "./panels/tools.js";
import { start } from "./panels/opening.js";

// The second click of a double click would land on whatever the first one put in its place.
addEventListener(
  "click",
  (event) => {
    if (event.detail < 2 || !event.target.closest("button:not([data-repeats])")) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

start();
