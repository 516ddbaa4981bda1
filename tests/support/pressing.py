"""Taps and key presses in quick succession, as a person makes them."""

import time

from playwright.sync_api import expect

_KEYS = {"Enter": {"text": "\r", "windowsVirtualKeyCode": 13}, " ": {"windowsVirtualKeyCode": 32}}
PAUSE_SECONDS = 0.6


class Hand:
    """Presses `gap` seconds apart on a page that runs at its real speed.

    Each press is stamped with the time at which it was due. So a slow machine can delay a press,
    but cannot turn a double press into two single ones.
    """

    def __init__(self, person, gap):
        self.page, self.gap, self.due = person.page, gap, 0.0
        self.devtools = person.page.context.new_cdp_session(person.page)

    def pause(self):
        """What follows is a new press, and no part of the last."""
        time.sleep(PAUSE_SECONDS)
        self.due = time.time() - self.gap

    def _stamp(self):
        self.due += self.gap
        time.sleep(max(0, self.due - time.time()))
        return self.due

    def centre(self, selector):
        control = self.page.locator(selector)
        expect(control).to_be_visible()
        control.evaluate("(node) => node.scrollIntoViewIfNeeded()")
        box = control.bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def tap(self, point):
        stamp = self._stamp()
        for kind, points, late in [("touchStart", [point], 0), ("touchEnd", [], 0.04)]:
            touch = {"type": kind, "touchPoints": points, "timestamp": stamp + late}
            self.devtools.send("Input.dispatchTouchEvent", touch)

    def press(self, key):
        event = {"key": key, "text": key, "timestamp": self._stamp()} | _KEYS.get(key, {})
        for kind in ("keyDown", "keyUp"):
            self.devtools.send("Input.dispatchKeyEvent", event | {"type": kind})

    def twice(self, target, between):
        """A double press of a key, or a double tap on the control that a selector names.

        `between` waits for the first half to have its effect, which is the worst case.
        """
        is_key = target == "Enter" or len(target) == 1
        press, what = (self.press, target) if is_key else (self.tap, self.centre(target))
        self.pause()
        press(what)
        between()
        press(what)
        self.pause()
