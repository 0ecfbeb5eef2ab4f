"""Where in a question the wanted part may be named."""

from collections.abc import Sequence

from inventory.hardware.languages import Mark
from inventory.hardware.lexer import Gap, Kind, Token
from inventory.hardware.question.recognition import Mention
from inventory.hardware.question.wish import Question

_LEAST_CLAUSES = 3  # after a name, for them to be a seller's
_END_A_NAME = (Mark.FOR, Mark.WITH, Mark.FIT)


def mention_in(tokens: Sequence[Token], question: Question) -> Mention:
    wish = question.wishes[0]
    if listing := wish.request.title or (tokens if _is_a_listing(tokens, question) else ()):
        end = next((at for at, token in enumerate(listing) if at > 1 and _ends_a_name(token)), len(listing))
        meant = {id(token) for token in listing if not token.is_filler} | set(map(id, wish.tokens))
        return Mention(listing[:end], meant, listing[end:], by_seller=True)
    others = [
        *(token for other in question.wishes[1:] for token in other.tokens),
        *(token for host in wish.hosts for token in host),
        *wish.limits.refused,
        *(limit.token for limit in wish.limits.ranges),
    ]
    apart = set(map(id, others))
    return Mention([token for token in tokens if id(token) not in apart], set(map(id, wish.tokens)))


def _ends_a_name(token: Token) -> bool:
    return token.gap > Gap.SPACE or token.mark in _END_A_NAME


def _is_a_listing(tokens: Sequence[Token], question: Question) -> bool:
    """A name and a string of selling points, too plain to have been taken for a pasted title."""
    pauses = sum(token.gap is Gap.PAUSE for token in tokens)
    opens_with_a_name = bool(tokens) and not tokens[0].is_filler and tokens[0].kind is not Kind.MONEY
    is_terse = 4 * sum(token.is_filler for token in tokens) < len(tokens)
    return opens_with_a_name and pauses >= _LEAST_CLAUSES and is_terse and Mark.WANT not in question.marks
