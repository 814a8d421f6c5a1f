"""Where things lie on the web table, and whether a player can see them."""

WINDOWS = [
    {"width": width, "height": height}
    for width, height in [
        (320, 568),
        (390, 844),
        (568, 320),
        (844, 390),
        (768, 1024),
        (1366, 657),
        (2560, 1440),
    ]
]

_BOXES = """(selector) => [...document.querySelectorAll(selector)].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x, y, width, height].map(Math.round);
})"""
# An element is whole if nothing is cut off it, and nothing lies on its top, its middle or its foot.
_IS_WHOLE = """(element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const overflows = element.scrollHeight > element.clientHeight + 3
        || element.scrollWidth > element.clientWidth + 1;
    return !overflows && left >= 0 && right <= innerWidth && bottom - top > 8
        && [top + 2, (top + bottom) / 2, bottom - 2].every(
            (y) => element.contains(document.elementFromPoint((left + right) / 2, y)));
}"""
_CUT_OFF = f"""(elements) => elements.filter((each) => !({_IS_WHOLE})(each))
    .map((each) => each.textContent)"""
_UNPLAYABLE = f"""() => [...document.querySelectorAll("[data-pile]")].filter((pile) => {{
    const card = [...document.querySelectorAll(`[data-in="${{pile.dataset.pile}}"]`)].at(-1);
    const {{ left, right, bottom }} = pile.firstChild.getBoundingClientRect();
    const felt = document.querySelector("#felt").getBoundingClientRect();
    const isOnFelt = left >= felt.left && right <= felt.right && bottom <= felt.bottom;
    return !isOnFelt || (card && !({_IS_WHOLE})(card));
}}).map((pile) => pile.dataset.pile)"""


def turn_to(table, window):
    table.page.set_viewport_size(window)
    table.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


def boxes(table, selector):
    return table.page.evaluate(_BOXES, selector)


def cut_off(table, selector):
    """Those that cannot be seen whole, once a double tap would be over."""
    table.page.locator("#shield").wait_for(state="hidden")
    elements = table.page.locator(selector)
    assert elements.count(), selector
    return elements.evaluate_all(_CUT_OFF)


def piles_out_of_view(table):
    """Those whose place or playable card cannot be seen whole."""
    table.page.locator("#shield").wait_for(state="hidden")
    return table.page.evaluate(_UNPLAYABLE)
