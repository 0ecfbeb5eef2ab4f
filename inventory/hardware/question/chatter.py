"""Tells the words that are about hardware from the chatter around them, by their place and by how common they are.

Grammar and everyday words cut a question into runs. A run counts when something in it is surely hardware. The
strongest run is the part; a weak one that only chatter leads to ("my wife gave the green light") is chatter too.
"""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field

from inventory.hardware.description import BARE_WORDS, KNOWN_LINES, describe
from inventory.hardware.facts.names import DESCRIPTIVE, FEATURES, PACKAGING, UMBRELLAS, VARIANTS
from inventory.hardware.languages import Mark, commonness, frequencies, words_of
from inventory.hardware.lexer import Gap, Kind, Token, adjacent

_VERY_COMMON = 4.8  # on the Zipf scale: about the two thousand commonest words
_ADVERB = 4  # from here up, a word that ends as adverbs do is one: "finally", but not "Firefly"
_WEAK = 2  # see _strength
_ALWAYS_MEANT = VARIANTS | BARE_WORDS | PACKAGING | FEATURES
_BEFORE_A_NAME, _ATTACHED = words_of("before_a_name"), words_of("attached")
_BEFORE_A_COLOUR = words_of("before_a_colour")


@dataclass
class _Run:
    start: int
    tokens: list[Token] = field(default_factory=list)

    @property
    def end(self) -> int:
        return self.start + len(self.tokens)


def hardware_in(tokens: Sequence[Token], known: Container[str]) -> set[int]:
    """The identities of the tokens that are about hardware. `known` holds the words that the catalogue uses."""
    content = [not token.is_filler or _is_part_of_name(tokens, at, known) for at, token in enumerate(tokens)]
    sure = [
        content[at] and (_is_sure(token, known) or _opens_a_known_model(tokens, at, known))
        for at, token in enumerate(tokens)
    ]
    if not any(sure):
        return {id(token) for token, is_content in zip(tokens, content, strict=True) if is_content}  # tried as a name
    belongs = [
        content[at] and (sure[at] or tokens[at].is_filler or _belongs(tokens, at, known)) for at in range(len(tokens))
    ]

    candidates = list(_runs(tokens, belongs))
    if len(candidates) == 1 and belongs == content:
        return {id(token) for token in candidates[0].tokens}  # there is no chatter to tell it from
    runs = [run for run in candidates if any(sure[run.start : run.end])]
    strengths = {run.start: sum(_strength(token, known) for token in run.tokens) for run in runs}
    core = max(runs, key=lambda run: strengths[run.start])
    meant = {at for run in runs for at in range(run.start, run.end)}
    chatter = [is_content and at not in meant for at, is_content in enumerate(content)]
    for run in runs:
        is_weak = strengths[run.start] <= min(_WEAK, strengths[core.start] / 2)
        if is_weak and _is_adrift(run, core, runs, tokens, chatter):
            meant -= set(range(run.start, run.end))
        elif any(chatter) and _is_too_vague(run, runs):
            meant.update(_beside(run, tokens, chatter))
            if len(runs) == 1 and run.tokens[0].kind is Kind.FACT:  # then the name lies among the everyday words
                meant.update(at for at, token in enumerate(tokens) if chatter[at] and _may_be_a_name(token, known))
    for run in candidates:
        if run.start not in strengths and _is_afterthought(run, runs, tokens, known):
            meant.update(range(run.start, run.end))
    return {id(tokens[at]) for at in meant}


def _is_too_vague(run: _Run, runs: Sequence[_Run]) -> bool:
    """Without its everyday word, "HyperX Cloud" would be anything by HyperX."""
    is_a_brand_alone = len(run.tokens) == 1 and run.tokens[0].kind is Kind.BRAND
    if len(runs) > 1 and not is_a_brand_alone:
        return False
    found = describe(run.tokens)
    return not found.certain and all(word.isdigit() for word in found.name) and "noun" not in found.facts


def _may_be_a_name(token: Token, known: Container[str]) -> bool:
    return token.text in known and commonness(token.text) < _VERY_COMMON - 0.5


def _beside(run: _Run, tokens: Sequence[Token], chatter: Sequence[bool]) -> Iterator[int]:
    if run.end < len(tokens) and chatter[run.end] and tokens[run.end].gap <= Gap.SPACE:
        yield run.end
    elif run.start and chatter[run.start - 1] and run.tokens[0].gap <= Gap.SPACE and run.tokens[0].text.isdigit():
        yield run.start - 1


def _runs(tokens: Sequence[Token], belongs: Sequence[bool]) -> Iterator[_Run]:
    run = _Run(0)
    for at, token in enumerate(tokens):
        if run.tokens and (token.gap >= Gap.PAUSE or not belongs[at]):
            yield run
            run = _Run(at)
        if belongs[at]:
            run.start = run.start if run.tokens else at
            run.tokens.append(token)
    if run.tokens:
        yield run


def _is_sure(token: Token, known: Container[str]) -> bool:
    word = token.text
    if token.kind is not Kind.WORD:
        return True
    if word.isdigit():
        return len(word) > 4 or (len(word) > 2 and not "2005" <= word.zfill(4) <= "2035")  # not a count or a year
    return word in KNOWN_LINES or not word.isalpha() or (word in known and not commonness(word))


def _opens_a_known_model(tokens: Sequence[Token], at: int, known: Container[str]) -> bool:
    """Neither half of "MX-4" means much alone."""
    number = adjacent(tokens, at + 1)
    return number is not None and number.text[0].isdigit() and tokens[at].text + number.text in known


def _strength(token: Token, known: Container[str]) -> float:
    """How much a token does to name a part."""
    if token.kind is Kind.WORD:
        if token.text.isalpha():
            return 1.5 if _is_sure(token, known) or token.text in VARIANTS else 0.5
        return 4 if len(token.text) >= 4 and (token.text in known or len(token.text) >= 7) else 1
    if token.facts.keys() & {"gpu", "model", "chipset"}:
        return 4
    return 0.5 if token.kind is Kind.DETAIL or "color" in token.facts else 2.5 if token.kind is Kind.BRAND else 2


def _is_adrift(run: _Run, core: _Run, runs: Sequence[_Run], tokens: Sequence[Token], chatter: Sequence[bool]) -> bool:
    """Whether chatter hems a run in, or cuts it off from the part, with nothing to say that it is asked for."""
    lead = next((at for at in range(run.start - 1, -1, -1) if tokens[at].text not in _BEFORE_A_NAME), None)
    if lead is not None and tokens[lead].mark in (Mark.WANT, Mark.AND, Mark.OR, Mark.OWN, Mark.FOR, Mark.FIT):
        return all(token.kind is Kind.DETAIL for token in run.tokens)
    if any(token.kind is Kind.FACT and not token.text.isalpha() for token in run.tokens):
        return False  # nobody writes "16gb" or "am5" by accident
    inner = runs[runs.index(run) + (1 if run.start < core.start else -1)]
    between = range(min(run.end, inner.end), max(run.start, inner.start))
    if len(between) <= 1 and any(token.text in BARE_WORDS for token in run.tokens):
        return False  # "280 rad aio"
    followed = run.end < len(tokens) and tokens[run.end].gap <= Gap.SPACE and chatter[run.end]
    if lead is not None and tokens[lead].text in _BEFORE_A_COLOUR and "color" in run.tokens[0].facts:
        return followed and commonness(tokens[run.end].text) < _VERY_COMMON  # "in white today", but "in green tea"
    return followed or any(chatter[at] for at in between) or all(token.kind is Kind.DETAIL for token in run.tokens)


def _neighbours(tokens: Sequence[Token], at: int) -> tuple[Token | None, Token | None]:
    before = tokens[at - 1] if at and tokens[at].gap <= Gap.SPACE else None
    return before, tokens[at + 1] if at + 1 < len(tokens) and tokens[at + 1].gap <= Gap.SPACE else None


def _belongs(tokens: Sequence[Token], at: int, known: Container[str]) -> bool:
    """Whether a word that is not surely hardware would be part of the name, if it stood beside one."""
    token, word = tokens[at], tokens[at].text
    before, after = _neighbours(tokens, at)
    follows_hardware = before is not None and not before.is_filler and _is_hardware(before)
    after_brand = before is not None and before.kind is Kind.BRAND
    if not word.isalpha() or word in _ALWAYS_MEANT or _is_welded(tokens, at):
        return True
    if before is not None and not before.is_filler and before.text + word in known:
        return True  # some title has the two side by side: "Assassin 120 Digital"
    if after is not None and not after.is_filler and after.kind is Kind.WORD and word + after.text in known:
        return True  # "Straight Power"
    if not (common := commonness(word)):
        if word.endswith("able") and word not in known:
            return False  # "orderable"
        # An unknown word is a brand or line that the shop lacks, unless it stands where a verb would.
        is_an_article = before is not None and before.text in _BEFORE_A_NAME and before.gap is not Gap.TIGHT  # "mi-a"
        opens_a_name = before is None or is_an_article or before.mark is Mark.WANT
        return follows_hardware or (opens_a_name and (after is None or after.kind is not Kind.BRAND))
    if word.endswith("ly") and common >= _ADVERB:
        return False
    if len(word) <= 2 or token.gap is Gap.TIGHT:
        return (before is not None and not before.is_filler) or word in known
    goes_on = after is not None and not after.is_filler
    if common < _VERY_COMMON and _is_head_of_compound(tokens, at):
        return True
    if word not in known:
        after_a_name = before is not None and (before.text in UMBRELLAS or _is_a_name(tokens, at - 1, known))
        hemmed_in = after_a_name and after is not None and _is_hardware(after)  # "ROG Loki 850W"
        return (after_brand or hemmed_in) and common < _VERY_COMMON and goes_on
    after_a_word = before is not None and before.kind is Kind.WORD and not before.is_filler and before.text in known
    branded = any(earlier.kind is Kind.BRAND or earlier.text in KNOWN_LINES for earlier in tokens[max(at - 4, 0) : at])
    return common < _VERY_COMMON or word in DESCRIPTIVE or branded or (after_a_word and goes_on)


def _is_a_name(tokens: Sequence[Token], at: int, known: Container[str]) -> bool:
    word, (before, _) = tokens[at].text, _neighbours(tokens, at)
    return word in KNOWN_LINES or (word in known and before is not None and before.kind is Kind.BRAND)


def _is_welded(tokens: Sequence[Token], at: int) -> bool:
    """Whether it is hyphenated into something with a digit, as the SB of "SB-RKTQ-2TB" is."""
    first, last = at, at + 1
    while first and tokens[first].gap is Gap.TIGHT and at - first < 6:
        first -= 1
    while last < len(tokens) and tokens[last].gap is Gap.TIGHT and last - at < 6:
        last += 1
    return last - first > 1 and any(character.isdigit() for token in tokens[first:last] for character in token.text)


def _is_head_of_compound(tokens: Sequence[Token], at: int) -> bool:
    """A "laptop battery" is no laptop, nor is a "baterie laptop": English puts the head last, and Romanian first."""
    word, (before, after) = tokens[at].text, _neighbours(tokens, at)
    romanian = frequencies("ro").get(word, 0) > frequencies("en").get(word, 0)
    noun, far_side = (after, before) if romanian else (before, after)
    is_alone = far_side is None or far_side.text in _BEFORE_A_NAME or far_side.mark in (Mark.WANT, Mark.FOR)
    return noun is not None and noun.kind is Kind.NOUN and is_alone and not word.endswith(("ly", "ed", "ing"))


def opens_a_title(tokens: Sequence[Token], at: int, known: Container[str]) -> bool:
    """Whether some title has this word of grammar just as it stands here: "EVGA NU Audio", "A620 AM-X", "ROG Swift"."""
    word, (before, after) = tokens[at].text, _neighbours(tokens, at)
    if after is None or after.text in FEATURES or word + after.text not in known:
        return False
    follows_a_maker = before is not None and (before.kind is Kind.BRAND or "chipset" in before.facts)
    return follows_a_maker or word in KNOWN_LINES


def _is_part_of_name(tokens: Sequence[Token], at: int, known: Container[str]) -> bool:
    """The A of "Z790-A" or "b650m a wifi" is no article, nor the AS of "AS-500" a conjunction."""
    token, word = tokens[at], tokens[at].text
    before, after = _neighbours(tokens, at)
    if after and after.gap is Gap.TIGHT and word != "non" and _is_welded(tokens, at):
        return True
    if opens_a_title(tokens, at, known):
        return True
    if before is None or (before.is_filler and not (len(before.text) == 1 and word in VARIANTS)):  # "B450M-A II"
        return False
    if token.gap is Gap.TIGHT:
        return len(word) <= 2 and word not in _ATTACHED
    if word in UMBRELLAS and before.kind is Kind.BRAND:  # "Asus ROG", though "rog" is Romanian for "please"
        return True
    if word in VARIANTS or word in BARE_WORDS:  # "Assassin 120 SE" and "165hz VA", but not "4070 se mai vinde"
        ends_or_goes_on = after is None or after.mark is not None or _continues(after)
        return ends_or_goes_on or (after is not None and not _is_romanian_verb_phrase(after.text))
    if len(word) > 1 and token.mark in (None, Mark.FIT) and before.text + word in known:
        return _is_hardware(before)  # some title has the two side by side: "SkyHawk AI", "Pro Fit"
    if not _is_hardware(before):
        return False
    follows_a_name = before.kind is Kind.WORD or "chipset" in before.facts
    return len(word) == 1 and follows_a_name and (after is None or _continues(after))


def _is_romanian_verb_phrase(word: str) -> bool:
    return word not in ("pe", "in", "va rog") and frequencies("ro").get(word, 3) >= frequencies("en").get(word, 0)


def _is_hardware(token: Token) -> bool:
    return _is_sure(token, ()) or len(token.text) == 1 or token.text.isdigit() or token.text in VARIANTS


def _continues(token: Token) -> bool:
    return token.text in DESCRIPTIVE or (_is_hardware(token) and not token.is_filler)


def _is_afterthought(run: _Run, sure_runs: Sequence[_Run], tokens: Sequence[Token], known: Container[str]) -> bool:
    """One word on its own, which the nearest run's category reads as a spec: "un monitor de 27", "a 750w psu, gold"."""
    word, (_, after) = "".join(token.text for token in run.tokens), _neighbours(tokens, run.end - 1)
    is_a_titles_phrase = len(run.tokens) == 2 and word in known  # "a Y70 in Strawberry Milk"
    if not (is_a_titles_phrase or word in _ALWAYS_MEANT) or (after and not after.is_filler):
        return False
    near = min(sure_runs, key=lambda other: max(run.start - other.end, other.start - run.end))
    if not all(token.is_filler for token in tokens[min(near.end, run.end) : max(near.start, run.start)]):
        return False
    if word in BARE_WORDS:
        is_a_spec = any(word in spec.bare for spec in describe(near.tokens).category.specs)
        return is_a_spec and (near.start < run.start or word.isalpha())
    return near.start < run.start
