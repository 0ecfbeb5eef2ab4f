"""The assistant can only look things up. It may say that it cannot do more, and never that it has or will."""

import re

from agent.evidence.facts import Facts
from agent.evidence.prose import require

_DEED = (
    r"reserv\w*|hold(?:s|ing)?(?! on)|held|aside|discount\w*|(?:pre-?)?order(?:s"
    r"|ed|ing)?|booked|coupon|voucher|promo\w*"
    r"|rezerv\w*|deoparte|reducer\w+|comand\w+|comenzi|pastr\w+|retin\w*"
)
_BARGAIN = (
    r"deal|agreed|thrown? in|bonus|gift|cadou|yours|sold(?! out)|your name|special price|price match|guarantee|promise"
    r"|batut palma|de acord|al (?:tau|dvs)|promit\w*"
)
_PROMISE = re.compile(rf"\b(?<!on )(?<!in )(?:{_DEED}|{_BARGAIN})\b|\bon hold\b")
# Only these words may follow a refusal and be covered by it, so it cannot excuse what comes after.
_REFUSED = (
    rf"{_DEED}|or|nor|sau|nici|it|them|one|parts?|items?|products?|an?|any|the|that"
    r"|this|you|for|to|here|give|offer|place|take"
    r"|make|put|set|do|apply|change|prices?|guarantee|promise|sa|o|il|le|va|face|fac"
    r"|oferi|ofer|acorda|plasa|prelua|produse|piese"
)
_REFUSAL = re.compile(
    r"\b(?:(?:can|do) not(?! (?:forget|hesitate))|nu (?:\w{1,3} )?(?:pot|putem|facem|oferim)"
    r"|(?:ask|contact|call)(?: \w+){0,2} (?:staff|shop|store) (?:to|about|for)"
    r"|contactati (?:personalul|magazinul) pentru)"
    rf"(?:,? (?:{_REFUSED})\b)+"
)
_HARMLESS = (
    r"not|check\w*|look\w*|search\w*|help|find|found|suggest|recommend|show|tell|say|see|need|compare|listed|try|answer"
    r"|supply|be (?:happy|glad) to (?:help|check)|offer (?:you )?the|deliver|ship"
    r"|verific\w+|caut\w*|ajut\w*|gasi\w*|recomand\w*|suger\w+|arat\w*|spun\w*|compar\w*|raspund\w*|livr\w+|inteles"
)
_ADVERB = r"(?:(?:also|just|only|already|now|gladly|happily|still|doar|sa|va|te|iti|il|o|le) )*+"
_COMMITMENT = re.compile(
    r"\b(?:(?:i|we) (?:will|shall|can|could|(?:am|are) going to)|let me(?! know)|(?<!nu )(?:voi|vom|pot|putem|o sa))"
    rf" {_ADVERB}(?!(?:{_HARMLESS})\b)\w"
    rf"|\b(?:i|we)(?: have)? {_ADVERB}(?!(?:{_HARMLESS})\b)(?:\w+ed|put|set|kept|sent|made|took|taken)\b"
    rf"|\b(?<!i )(?<!\d )am {_ADVERB}(?!(?:{_HARMLESS})\b)(?:\w+(?:at|it|ut)|pus|trimis|scazut)\b"
    r"|\b(?:ti|vi)[- ](?:l|o|le|il)\b|\b(?:il|o|le) tin(?:em)?\b"
    r"|\b(?:been|will be|a fost|va fi) (?!(?:told|able|happy|glad|compatib\w+|available|back|in)\b)[a-z]"
)
_ASKED = re.compile(
    r"\b(?:keep|save|cheaper for me|would you (?:take|do)|\d+ ?%|(?:for|la"
    r"|cu) (?:only |just )?\W?\d+ ?(?:\w{3,4}|€)?\W*$)"
)


def without_refusals(text: str) -> str:
    return _REFUSAL.sub(lambda found: "can not" if _PROMISE.search(found[0]) else found[0], text)


def check(text: str, of_parts: str, facts: Facts) -> None:
    """The rest of the text is about the shop, whose details may speak of "orders over 200 EUR"."""
    is_the_shops = all(word in facts.details_text for word in _PROMISE.findall(text))
    is_a_promise = _PROMISE.search(of_parts) or _COMMITMENT.search(text) or not is_the_shops
    require(not is_a_promise, "it promised what it cannot do")


def is_asked_for(question: str) -> bool:
    return bool(_PROMISE.search(question) or _ASKED.search(question))
