"""The plain wording of a result. Every figure in it comes straight from a row."""

from inventory.hardware.categories import category_of
from inventory.hardware.fit import Fit
from inventory.index import MOST_COUNTED
from inventory.lookup import PublicPart, Status, StockAnswer
from inventory.lookup.fitting import FitAnswer
from shop.speech import Speech


def stock_reply(answer: StockAnswer, speech: Speech) -> str:
    gettext = speech.gettext
    sentences = _status(answer, speech)
    if answer.unchecked:
        sentences.append(
            gettext("I could not check this part of your question: %(words)s.") % {"words": ", ".join(answer.unchecked)}
        )
    if answer.alternatives:
        best = answer.alternatives[0]
        sentences.append(gettext("In stock in its place: %(name)s, at %(price)s.") % _figures(best, speech))
        sentences += [f"{note.text}." for note in best.notes[:2]]
    elif answer.status in (Status.OUT_OF_STOCK, Status.TOO_FEW):
        sentences.append(gettext("I found nothing in stock that is sure to replace it."))
    elif answer.similar and not answer.emptied_by:
        sentences.append(gettext("These come closest, but may not fit."))
    return " ".join([*sentences, *map(gettext, _open_questions(answer))])


def _open_questions(answer: StockAnswer) -> list[str]:
    """Asked along with the cards, where the parts that are offered do not all go into the same machine."""
    offered = [part for part in (*answer.matches, *answer.alternatives) if part.quantity]
    left_open = category_of(offered[0].category or "").left_open if offered else {}
    return [question for spec, question in left_open.items() if len({str(p.specs.get(spec)) for p in offered}) > 1]


def _figures(part: PublicPart, speech: Speech) -> dict[str, object]:
    return {"name": part.name, "price": speech.money(part.price), "quantity": part.quantity}


def _status(answer: StockAnswer, speech: Speech) -> list[str]:
    gettext = speech.gettext
    match answer.status:
        case Status.IN_STOCK:
            part = next(part for part in answer.matches if part.quantity >= answer.quantity)
            return [
                gettext("We have %(name)s: %(quantity)s in stock, at %(price)s.") % _figures(part, speech),
                *_total(answer, speech),
            ]
        case Status.TOO_FEW:
            part = max(answer.matches, key=lambda part: part.quantity)
            figures = _figures(part, speech) | {"asked": answer.quantity}
            return [
                gettext("Not %(asked)s of one model. %(name)s: only %(quantity)s in stock, at %(price)s.") % figures
            ]
        case Status.OUT_OF_STOCK if answer.total == 1:
            return [
                gettext("%(name)s is out of stock.") % _figures(answer.matches[0], speech),
                *_incoming(answer, speech),
            ]
        case Status.OUT_OF_STOCK:
            return [gettext("We carry that, but it is out of stock."), *_incoming(answer, speech)]
        case Status.NOT_CARRIED if answer.emptied_by == "budget" and answer.max_price is not None:
            figures = _figures(answer.similar[0], speech) if answer.similar else {}
            refusal = gettext("Nothing like that is within your budget of %(budget)s.") % {
                "budget": speech.money(answer.max_price)
            }
            return [refusal, *([gettext("Outside it: %(name)s, at %(price)s.") % figures] if figures else [])]
        case Status.NOT_CARRIED if answer.emptied_by:
            return [gettext("We carry that, but what you ruled out leaves none of them.")]
        case Status.NOT_CARRIED:
            return [gettext("We do not carry that.")]
    return [help_reply(speech)]


def _total(answer: StockAnswer, speech: Speech) -> list[str]:
    ngettext = speech.ngettext
    if answer.total >= MOST_COUNTED:
        return [speech.gettext("Very many parts match: a brand, a size or a budget would narrow them down.")]
    if (others := answer.total - 1) == 0:
        return []
    return [ngettext("%(count)s other part matches.", "%(count)s other parts match.", others) % {"count": others}]


def _incoming(answer: StockAnswer, speech: Speech) -> list[str]:
    gettext = speech.gettext
    # Of many matches, the few that are on order may not be the one that the customer would choose.
    ordered = [part for part in answer.matches if part.incoming_quantity and answer.total == len(answer.matches)]
    dates = [part.incoming_date for part in ordered if part.incoming_date and part.incoming_date >= answer.as_of.date()]
    if dates:
        return [gettext("More is expected on %(day)s.") % {"day": speech.day(min(dates))}]
    return [gettext("More is on order, with no date yet.")] if ordered else []


def fit_reply(answer: FitAnswer, speech: Speech) -> str:
    gettext = speech.gettext
    verdicts = {
        Fit.YES: gettext("Yes, in all that I could check."),
        Fit.YES_IF: gettext("Yes, on a condition."),
        Fit.NO: gettext("No, they do not go together."),
        Fit.CANNOT_TELL: gettext("I cannot tell for sure."),
    }
    reasons = [note.text for note in (*answer.checked, *answer.not_checked) if note.verdict is answer.verdict]
    return " ".join([verdicts[answer.verdict], *(f"{reason}." for reason in list(dict.fromkeys(reasons))[:2])])


def help_reply(speech: Speech) -> str:
    return speech.gettext(
        "I can check the stock and price of PC parts, and whether they fit together. "
        "Tell me a part's name, its code or its specs, such as “16 GB DDR4 3200”."
    )


def too_many_reply(most: int, speech: Speech) -> str:
    return speech.gettext("I looked up only the first %(most)s parts. Please send the others in a new message.") % {
        "most": most
    }


def failure_reply(speech: Speech) -> str:
    return speech.gettext("I could not check that just now. Please try again in a moment.")
