"""Just enough WebDriver BiDi to drive a stock Firefox, which speaks it with no driver program."""

import contextlib
import itertools
import json
import subprocess
import time

import websocket

PATIENCE = 120  # Seconds. Only a failing test waits this long.


class Firefox:
    def __init__(self, socket):
        self.socket = socket
        self.ids = itertools.count(1)
        self.errors = []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])
        self.tab = self.send("browsingContext.create", type="tab")["context"]
        size = {"width": 1366, "height": 768}
        self.send("browsingContext.setViewport", context=self.tab, viewport=size)

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        while (message := json.loads(self.socket.recv()))["type"] == "event":
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def goto(self, url):
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def evaluate(self, expression):
        outcome = self.send(
            "script.evaluate",
            expression=f"(async () => JSON.stringify((await ({expression})) ?? null))()",
            target={"context": self.tab},
            awaitPromise=True,
        )
        assert outcome["type"] == "success", outcome["exceptionDetails"]["text"]
        return json.loads(outcome["result"]["value"])

    def wait_for(self, condition):
        self.evaluate(f"""new Promise(function check(resolve) {{
            if ({condition}) resolve(); else setTimeout(check, 20, resolve);
        }})""")

    def drag(self, start, end):
        def move(point):
            return {"type": "pointerMove", "x": round(point[0]), "y": round(point[1])}

        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        mouse = {"type": "pointer", "id": "mouse", "actions": [move(start), down, move(end), up]}
        self.send("input.performActions", context=self.tab, actions=[mouse])

    def click(self, selector):
        box = self.evaluate(f"document.querySelector({selector!r}).getBoundingClientRect()")
        middle = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.drag(middle, middle)


@contextlib.contextmanager
def launch(program, profile):
    # With no name look-ups, Firefox's background services cannot call home.
    (profile / "user.js").write_text('user_pref("network.dns.disabled", true);')
    options = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    with subprocess.Popen([program, *options]) as process:
        try:
            address = announced_address(profile / "WebDriverBiDiServer.json", process)
            socket = websocket.create_connection(address, PATIENCE, suppress_origin=True)
            with contextlib.closing(socket):
                firefox = Firefox(socket)
                yield firefox
                firefox.send("browser.close")
        finally:
            process.terminate()


def announced_address(announcement, process):
    for _ in range(PATIENCE * 10):
        assert process.poll() is None, "Firefox did not start"
        with contextlib.suppress(FileNotFoundError, ValueError):
            return "ws://{ws_host}:{ws_port}/session".format(**json.loads(announcement.read_text()))
        time.sleep(0.1)
    raise TimeoutError("Firefox opened no WebDriver BiDi port")
