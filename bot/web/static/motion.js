// Running animations, unless the page's setting or the system's reduced motion turns them off.

import { find } from "./elements.js";
import { inBrowser } from "./storage.js";

const OFF = "animations off";
const setting = find("#animations", HTMLInputElement);
const systemSaysNo = matchMedia("(prefers-reduced-motion: reduce)");

function showSetting() {
  setting.disabled = systemSaysNo.matches;
  setting.checked = !systemSaysNo.matches && !inBrowser.get(OFF);
}

showSetting();
systemSaysNo.addEventListener("change", showSetting);
setting.addEventListener("change", () => {
  inBrowser.set(OFF, setting.checked ? null : "yes");
  for (const animation of document.getAnimations()) animation.cancel();
});

/**
 * Animate an element, if animations are on. No position depends on an animation, so it can be
 * cancelled at any time.
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} timing
 */
export function animate(element, frames, timing) {
  if (setting.checked) element.animate(frames, { fill: "backwards", ...timing });
}
