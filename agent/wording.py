"""The plain wording of a result. Every figure in it comes straight from a row."""

from collections.abc import Iterator, Sequence

from django.utils.timezone import localtime

from inventory.hardware.categories import category_of
from inventory.hardware.fit import Fit
from inventory.hardware.question.limits import ANY_CURRENCY
from inventory.index import MOST_COUNTED
from inventory.lookup import PublicPart, Status, StockAnswer
from inventory.lookup.fitting import FitAnswer
from inventory.lookup.shapes import written
from inventory.lookup.totals import TotalAnswer
from shop.details import LABELS, Detail
from shop.speech import Speech


def asked_for(component: str) -> str:
    """The part of a lookup's text that describes the part."""
    return component.partition(", ")[0].replace(ANY_CURRENCY, "").strip()[:80]


def stock_reply(answer: StockAnswer, speech: Speech, *, name_it: bool = False) -> str:
    gettext = speech.gettext
    sentences = _status(answer, speech)
    if name_it and answer.status is Status.NOT_CARRIED and not answer.emptied_by:
        sentences = [gettext("We do not carry “%(what)s”.") % {"what": asked_for(answer.query)}]
    if answer.unchecked:
        sentences.append(
            gettext("I could not check this part of your question: %(words)s.") % {"words": ", ".join(answer.unchecked)}
        )
    if answer.alternatives:
        best = answer.alternatives[0]
        sentences.append(gettext("In stock in its place: %(name)s, at %(price)s.") % _figures(best, speech))
        sentences += [f"{note.text}." for note in best.notes[:2]]
    elif answer.status in (Status.OUT_OF_STOCK, Status.TOO_FEW) or (answer.matches and answer.wants):
        cheaper = answer.wants == "cheaper"
        sentences.append(
            gettext("I found nothing cheaper in stock that is sure to replace it.")
            if cheaper
            else gettext("I found nothing in stock that is sure to replace it.")
        )
    elif answer.similar and not answer.emptied_by:
        sentences.append(gettext("These come closest, but may not fit."))
    return " ".join(sentences)


def _figures(part: PublicPart, speech: Speech) -> dict[str, object]:
    return {"name": part.name, "price": speech.money(part.price), "quantity": part.quantity}


def _in_stock(part: PublicPart, speech: Speech) -> str:
    gettext = speech.gettext
    text = (
        gettext("We have %(name)s: %(quantity)s or more in stock, at %(price)s.")
        if part.quantity_is_capped
        else gettext("We have %(name)s: %(quantity)s in stock, at %(price)s.")
    )
    return text % _figures(part, speech)


def _status(answer: StockAnswer, speech: Speech) -> list[str]:
    gettext = speech.gettext
    match answer.status:
        case Status.IN_STOCK:
            part = next(part for part in answer.matches if not part.is_short_of(answer.quantity))
            return [_in_stock(part, speech), *_amount(part, answer.quantity, speech), *_total(answer, speech)]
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
        case Status.NOT_CARRIED if answer.emptied_by == "fit":
            return [gettext("We carry that, but it does not go with what you have.")]
        case Status.NOT_CARRIED if answer.emptied_by:
            return [gettext("We carry that, but what you ruled out leaves none of them.")]
        case Status.NOT_CARRIED:
            return [gettext("We do not carry that.")]
    return [help_reply(speech)]


def _amount(part: PublicPart, wanted: int, speech: Speech) -> list[str]:
    figures = {"wanted": wanted, "amount": speech.money(part.price * wanted)}
    if part.needs_confirming(wanted):
        text = speech.gettext(
            "The shop's staff can confirm whether there are %(wanted)s, which would come to %(amount)s."
        )
        return [text % figures]
    return [speech.gettext("%(wanted)s of them come to %(amount)s.") % figures] if wanted > 1 else []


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


def age_reply(answers: Sequence[StockAnswer], speech: Speech) -> str:
    dates = [answer.stale_since for answer in answers if answer.stale_since and answer.status is not Status.UNCLEAR]
    if not dates:
        return ""
    then = localtime(min(dates))
    text = speech.gettext("These figures are from %(day)s at %(time)s, so please confirm them with the shop.")
    return text % {"day": speech.day(then.date()), "time": f"{then:%H:%M}"}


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


def total_reply(answer: TotalAnswer, missing: Sequence[str], speech: Speech) -> str:
    gettext = speech.gettext
    sentences = [gettext("The total is %(total)s, VAT included.") % {"total": speech.money(answer.total)}]
    unsure = [line.part.name for line in answer.lines if line.part.needs_confirming(line.quantity)]
    if short := [line.part.name for line in answer.lines if line.part.is_short_of(line.quantity)]:
        text = (
            gettext("There is not enough in stock of: %(names)s.")
            if unsure  # what is in stock then has no known sum
            else gettext("There is not enough in stock of: %(names)s. What is in stock comes to %(total)s.")
        )
        sentences.append(text % {"names": "; ".join(short), "total": speech.money(answer.total_in_stock)})
    if unsure:
        text = gettext("The shop's staff can confirm whether there is enough of: %(names)s.")
        sentences.append(text % {"names": "; ".join(unsure)})
    if left_out := [*missing, *answer.unknown]:
        sentences.append(gettext("Left out, since nothing matched: %(names)s.") % {"names": "; ".join(left_out)})
    return " ".join(sentences)


def detail_reply(detail: Detail, speech: Speech) -> str:
    gettext = speech.gettext
    label = gettext(LABELS[detail.subject])
    if detail.text:
        return f"{label}: {detail.text}"
    unknown = gettext("%(subject)s: I have not been told. Please ask the shop's staff.") % {"subject": label}
    return f"{unknown} {gettext(LABELS['contact'])}: {detail.contact}" if detail.contact else unknown


def specs_reply(part: PublicPart, names: Sequence[str], speech: Speech, *, name_it: bool) -> str:
    asked = part.specs if "*" in names else names
    specs = _specs(part, [name for name in dict.fromkeys(asked) if name in part.specs], speech)
    text = f"{specs}." if specs else speech.gettext("Its listing does not give that.")
    return f"{part.name}: {text}" if name_it else text


def differences(parts: Sequence[PublicPart], speech: Speech) -> Iterator[str]:
    if len(parts) < 2 or len({part.category for part in parts}) > 1:
        return
    differing = [name for name in parts[0].specs if len({str(part.specs.get(name)) for part in parts}) > 1]
    for part in parts:
        specs = _specs(part, [name for name in differing if name in part.specs][:4], speech)
        yield f"{part.name}: {'; '.join(filter(None, [specs, speech.money(part.price)]))}.\n"


def _specs(part: PublicPart, names: Sequence[str], speech: Speech) -> str:
    gettext, category = speech.gettext, category_of(part.category or "")

    def shown(name: str) -> str:
        if isinstance(value := part.specs[name], bool):
            return gettext("yes") if value else gettext("no")
        return written(category.spec[name].shown_as, value, speech.language)

    return "; ".join(f"{gettext(category.spec[name].label)}: {shown(name)}" for name in names)


def failure_reply(speech: Speech) -> str:
    return speech.gettext("I could not check that just now. Please try again in a moment.")
