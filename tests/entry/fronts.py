"""The two fronts of the form, driven alike, without a terminal or a browser."""

import json

from crescent_cli import deal
from crescent_cli.entry.entry_file import EntryFile
from crescent_cli.entry.form import Form
from crescent_cli.entry.interview import Interview
from crescent_cli.errors import BadDealError
from crescent_cli.game.moves import PLACES
from crescent_cli.web.editor import edit

FRESH = deal(42).start
PILES = [" ".join(pile) for pile in FRESH.tableau]


class Unsaved(EntryFile):
    def save(self, form):
        pass


class Prompt:
    """`said` is all that the last step put on the screen."""

    def __init__(self):
        self.interview = Interview(Form(), Unsaved(None), None, 3, False)
        self.form = self.interview.form
        self.enter("")
        self.enter("")

    def _do(self, action, *arguments):
        refusal = ""
        try:
            action(*arguments)
        except BadDealError as error:
            refusal = str(error)
        fault = self.interview.preview(self.form.line, refusal)[1]
        self.said = " ".join([fault, *self.form.remarks])

    def enter(self, text):
        self._do(self.interview.enter, text)

    def leave(self, text):
        self._do(self.interview.step, text, "next")

    def go(self, place):
        self.enter(place if isinstance(place, str) else f"pile {place}")

    def paste(self, text):
        self._do(self.interview.paste, text)

    def restore(self):
        self.enter("restore")

    @property
    def place(self):
        return self.form.question

    @property
    def texts(self):
        return {place: self.form.text_at(place) for place in PLACES}


class Page:
    def __init__(self):
        self.view = {"draft": None, "line": ""}
        self.act("type")

    def act(self, op, value=None, text=None):
        text = self.view["line"] if text is None else text
        request = {"draft": self.view["draft"], "op": op, "value": value, "text": text}
        self.view = edit(json.loads(json.dumps(request)), deal(1).start)
        self.said = self.view["text"]

    def enter(self, text):
        self.act("enter", text=text)

    def leave(self, text):
        self.act("next", text=text)

    def go(self, place):
        self.act("go", str(place))

    def paste(self, text):
        self.act("paste", text)

    def restore(self):
        self.act("restore")

    @property
    def place(self):
        return int(place) if (place := self.view["place"]).isdecimal() else place

    @property
    def texts(self):
        draft, bases = self.view["draft"][-1], {"up": "A", "down": "K"}
        return {
            place: draft["waiting"].get(str(place))
            or " ".join(c for c in draft["cards"].get(str(place), ()) if c[0] != bases.get(place))
            for place in PLACES
        }


def piles(front):
    return [front.texts[pile] for pile in range(1, 17)]
