"""The reader's whole reply: the wording of each result, and what else the message calls for."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext_noop as _

from agent import wording
from agent.dialogue.clarifying import open_question
from agent.dialogue.cues import Cue
from agent.dialogue.reading import Reading, Remark
from agent.dialogue.state import UNNAMED
from agent.turn import MAX_CALLS, Step
from inventory.lookup import Status, StockAnswer
from inventory.lookup.fitting import FitAnswer
from inventory.lookup.totals import TotalAnswer
from shop.details import Detail
from shop.speech import Speech

_NO_ORDERS = _("I cannot hold parts or take orders here: the shop's staff can.")
_REMARKS: dict[Remark | Cue, str] = {
    Cue.IDENTITY: _("I am the shop's automated assistant, not a person."),
    Cue.HAGGLE: _("The prices shown are the shop's, and I cannot change them."),
    Cue.PRIVATE: _("I know only the prices that customers pay, and nothing of the shop's own costs or suppliers."),
    Cue.RESERVE: _NO_ORDERS,
    Remark.NO_ORDERS: _NO_ORDERS,
    Remark.CLEARED: _("Your list is empty now."),
    Remark.NO_SUCH_PLACE: _("I am not sure which one you mean. Tell me its name."),
    Remark.WITH_WHAT: _("Tell me the model of the part that it has to work with, and I will check."),
    Remark.WHICH_PART: _("Which part is that for?"),
    Remark.GO_ON: _("Is there another part that I can check?"),
    Remark.OFF_TOPIC: _("I can help only with this shop and its parts, and I found no part in that."),
}


def reply_to(reading: Reading, steps: Sequence[Step], speech: Speech) -> str:
    paragraphs = [
        *(speech.gettext("Taken off your list: %(name)s.") % {"name": name} for name in reading.dropped),
        *(
            [speech.gettext("Leaving out: %(brands)s.") % {"brands": ", ".join(reading.refused)}]
            if reading.refused
            else ()
        ),
        *_of_lookups(reading, steps, speech),
        " ".join(_remarks(reading, speech)),
        *_of_details(reading, steps, speech),
    ]
    return "\n\n".join(filter(None, paragraphs)) or speech.gettext("You are welcome.")


def _of_lookups(reading: Reading, steps: Sequence[Step], speech: Speech) -> Iterator[str]:
    gettext = speech.gettext
    answers = [step.result for step in steps if isinstance(step.result, StockAnswer)]
    yield from (gettext("We do not carry “%(what)s”.") % {"what": wording.asked_for(text)} for text in reading.lacking)
    for answer in answers:
        name_it = len(answers) > 1 or reading.state.turn > 1
        yield " ".join(
            [*_of_specs(reading, answer, answers, speech), wording.stock_reply(answer, speech, name_it=name_it)]
        )
    yield wording.age_reply(answers, speech)
    if len(reading.lookups) > MAX_CALLS:
        text = gettext("I looked up only the first %(most)s parts. Please send the others in a new message.")
        yield text % {"most": MAX_CALLS}
    for step in steps:
        if isinstance(step.result, FitAnswer):
            yield wording.fit_reply(step.result, speech)
        elif isinstance(step.result, TotalAnswer):
            missing = [
                wording.asked_for(t.component) for t in reading.state.topics if not t.lead and t.category != UNNAMED
            ]
            yield wording.total_reply(step.result, missing, speech)
    if any(step.result is None for step in steps):
        yield wording.failure_reply(speech)
    elif Cue.TOTAL in reading.cues and not any(isinstance(step.result, TotalAnswer) for step in steps):
        yield gettext("There is nothing to add up yet. Tell me which parts you need.")
    elif Cue.TOTAL not in reading.cues:
        yield gettext(question) if (question := next(filter(None, map(open_question, answers)), "")) else ""


def _of_specs(reading: Reading, answer: StockAnswer, answers: list[StockAnswer], speech: Speech) -> Iterator[str]:
    gettext = speech.gettext
    for words, is_listed in reading.listed.items():
        text = (
            gettext("Yes, its listing says: %(words)s.")
            if is_listed
            else gettext("Its listing does not say: %(words)s.")
        )
        yield text % {"words": words}
    parts = answer.matches[:3]
    if Cue.COMPARE in reading.cues and answer is answers[0]:
        compared = [a.matches[0] for a in answers if a.matches] if len(answers) > 1 else [*parts, *answer.alternatives]
        yield from wording.differences(compared[:3], speech)
    elif answer.status is not Status.NOT_CARRIED:
        yield from (
            wording.specs_reply(part, reading.specs, speech, name_it=len(parts) > 1) for part in parts if reading.specs
        )


def _remarks(reading: Reading, speech: Speech) -> Iterator[str]:
    said = {*reading.remarks, *reading.cues}
    yield from map(speech.gettext, dict.fromkeys(text for remark, text in _REMARKS.items() if remark in said))
    if said & {Remark.HELP, Remark.OFF_TOPIC, Cue.IDENTITY}:
        yield wording.help_reply(speech)


def _of_details(reading: Reading, steps: Sequence[Step], speech: Speech) -> Iterator[str]:
    """The contact details that go with "the staff can" are left out if there are none."""
    for step in steps:
        if isinstance(detail := step.result, Detail) and (
            detail.text or detail.subject != "contact" or Cue.CONTACT in reading.cues
        ):
            yield wording.detail_reply(detail, speech)
