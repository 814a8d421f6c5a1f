// The ? panel, with the keys and the settings for sounds and animations.

import { find } from "./elements.js";
import { setOpen } from "./history.js";
import { shield } from "./shield.js";

const about = find("#about", HTMLDialogElement);
const back = find("#about button", HTMLButtonElement);

find("#about-button", HTMLButtonElement).addEventListener("click", (event) => {
  about.showModal();
  shield(event);
  setOpen("about", () => about.close());
});

about.addEventListener("close", () => setOpen("about", undefined));

about.addEventListener("click", (event) => {
  // Its contents fill it, so a click on the dialog itself is on the backdrop.
  if (event.target === about || event.target === back) {
    about.close();
    shield(event);
  }
});
