// A review's graph, on which a point can be chosen. A study without a graph gets a plain track.

import { find, make, makeShape } from "./elements.js";

/** @import {Graph} from "./protocol.js" */

/** A press within this many pixels of a mistake selects that mistake. */
const NEAR = 14;

const legend = find("#legend", HTMLElement);
const levels = find("#levels", HTMLElement);
const plot = find("#plot", HTMLElement);

let lastStep = 1;

/**
 * @param {Graph | null} graph
 * @param {number} steps
 * @param {(step: number) => void} choose
 */
export function showGraph(graph, steps, choose) {
  lastStep = Math.max(steps - 1, 1);
  legend.replaceChildren(...(graph ? drawLegend(graph) : []));
  levels.replaceChildren(...(graph?.levels ?? []).map((name) => make("span", {}, name)).reverse());
  plot.replaceChildren(...(graph ? drawPlot(graph) : []));
  plot.setAttribute("aria-valuemax", String(steps - 1));
  const mistakes = graph ? mistakesOf(graph).map(([step]) => step) : [];
  plot.onpointerdown = (event) => {
    plot.setPointerCapture(event.pointerId);
    choose(stepAt(event, mistakes));
  };
  plot.onpointermove = (event) => {
    if (plot.hasPointerCapture(event.pointerId)) choose(stepAt(event, mistakes));
  };
}

/**
 * @param {number} step
 * @param {string} words What a screen reader says for this step.
 */
export function showCursor(step, words) {
  plot.style.setProperty("--cursor", `${across(step)}%`);
  plot.setAttribute("aria-valuenow", String(step));
  plot.setAttribute("aria-valuetext", words);
}

/**
 * @param {PointerEvent} event
 * @param {number[]} mistakes
 */
function stepAt({ clientX }, mistakes) {
  const { x, width } = plot.getBoundingClientRect();
  const exact = ((clientX - x) / width) * lastStep;
  const [nearest = Infinity] = [...mistakes].sort(
    (one, other) => Math.abs(one - exact) - Math.abs(other - exact),
  );
  // Where the steps are wide, each can be hit without help.
  const reach = width / lastStep < NEAR ? (NEAR / width) * lastStep : 0;
  return Math.abs(nearest - exact) <= reach ? nearest : Math.round(exact);
}

/**
 * Return the graph's points that come just before a mistake.
 * @param {Graph} graph
 */
function mistakesOf({ points }) {
  return points.filter((_, n) => points[n + 1]?.[2] === "mistake");
}

/** @param {Graph} graph */
function drawLegend({ title, key }) {
  const strokes = key.map(([stroke, name]) => make("span", { className: stroke }, name));
  return [make("strong", {}, title), ...strokes];
}

/** @param {Graph} graph */
function drawPlot(graph) {
  const corners = graph.points.map(([step, height]) => `${across(step)} ${down(height)}`);
  const strokes = ["play", "luck", "mistake"].map((stroke) => {
    const lines = corners.flatMap((corner, n) =>
      n && graph.points[n]?.[2] === stroke ? [`M${corners[n - 1]}L${corner}`] : [],
    );
    return makeShape("path", { class: stroke, d: lines.join("") });
  });
  const start = across(graph.points[0]?.[0] ?? 0);
  const deals = graph.deals.map((step) => `M${across(step)} 0V100`).join("");
  const drawing = makeShape(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
    makeShape("path", { class: "area", d: `M${start} 100L${corners.join("L")}V100Z` }),
    makeShape("path", { class: "grid", d: `M0 50H100${deals}` }),
    ...strokes,
  );
  const dots = mistakesOf(graph).map(([step, height]) => {
    const dot = make("i", {});
    Object.assign(dot.style, { left: `${across(step)}%`, top: `${down(height)}%` });
    return dot;
  });
  return [drawing, ...dots];
}

/** @param {number} step */
function across(step) {
  return (100 * step) / lastStep;
}

/** @param {number} height */
function down(height) {
  return 100 * (1 - height);
}
