from inventory.hardware.languages.language import Language, Mark

ENGLISH = Language(
    code="en",
    filler="""
        a about actually after afternoon again ago ahead all almost along already also although always am an and another
        any anybody anymore anyone anything anyway anywhere are arent around as asap ask asked asking at atm
        availability available back basically be because been before being best better bit both brand branded bro btw
        buddy budget build building but buy buying by came can cannot cant capacity carry carrying chance cheap check
        checking cheers chip could cost costs couple current currently day days deal deals recommend recommendation
        recommendations suggestion suggestions advice dear decent definitely deliver delivery did didnt do does doesnt
        doing done dont dude each either else enough etc even evening ever every exact exactly fast few find fine folks
        for from get gets getting give go going gonna good got gotta grab great guess guy guys had handy has have havent
        having he hello help her here hey hi him his hiya hold hope hoping how however howdy i id identical ideally if
        ill im in indeed info instead instock interested into inventory is isnt it item items its ive just kind kinda
        kindly know least left let lets like likely list lmk lol look looking lot love lying made make many mate may
        maybe me mean might mine model models moment more morning most much must my name near nearly need needed needs
        never new next nice no non nor normal not nothing now number of off offer oh ok okay old on once one ones only
        onto open option options or order ordering ordinary other others our out over part parts per perhaps pick piece
        plain please pls plz possible possibly prefer preferably pretty price priced prices pricing probably product
        products purchase put qty quantity question quick quickly quite quote rated rather ready really regular reliable
        replacement reserve right sale same say search searching see seen sell selling send she shelf shelves ship
        shipping shop should show simple since sir size sized so sold some someone something soon sorry sort spare speed
        stick sticks still stock stocked store stuff such suggest supply sure take tell than thank thanks that thats the
        their them then there theres these they thing things think this tho those though thought through thx till to
        today tomorrow tonight too try trying ty u um unit units until up upgrade upgrading ur urgent urgently us use
        using variant very via wanna want wanted wants warehouse was way we week weekend well were what whats whatever
        when where whether which while who why will wish with without wonder wondering wont work works would ya yall
        yeah yes yet yo you your youve
    """,
    marks={
        Mark.WANT: """
            which, what, ill take, i will take, step up to, upgrade to, move up to, move to, switch to, missing,
            can i have, could i have, need, needs, want, wants, looking for, look for, searching for, after,
            do you have, you have, u have, you got, got any, do you sell, do you carry, do you stock, id like,
            would like, how much, is there, are there, buy, order, price for, price of, interested in, what about,
            how about, get, grab, any, would love, id love, id go for, ill go for, send me, sell me, give me, ill have
        """,
        Mark.OWN: """
            my, our, his, her, running, rocking, ordered, bought, purchased, i have, ive got, i have got, i got, i own,
            i already have, already have, already got, already own, i bought, just bought, im running,
            currently running, im using, currently using, currently on, im on, i run, i use, upgrading from,
            upgrade from, coming from, moving from, switching from, instead of, to replace, replacing, he has, she has,
            i currently have, i still have, i had, already running, came with, i sold, i returned, going from,
            swapping, swap, replace, rather than
        """,
        Mark.FOR: """
            for, to go with, to pair with, pair with, to support, supports, that supports, to power, to run, to cool,
            that fits, which fits, that works with, that goes with, that takes
        """,
        Mark.FIT: """compatible, compatible with, compatibility, fit, fits, fit in, fits in, fit into, fit on, fit with,
            work with, works with, work on, work in, works on, work together, go with, goes with, go together, support,
            handle, run, take, takes, can i put, can i use, can i install, enough for, run on, ok with""",
        Mark.ON: "on, in, into",
        Mark.WITH: "with, w, including, incl, includes",
        Mark.TO: "to",
        Mark.NOT: """not, no, non, none, without, except, excluding, anything but, any but, other than, dont want,
            do not want, dont need, dont like, avoid, nothing from, but not, apart from, nothing with""",
        Mark.AND: "and, also, as well as",
        Mark.OR: "or, nor",
        Mark.AT_MOST: """
            under, below, less than, less then, up to, max, maximum, at most, no more than, not more than, not over,
            nothing over, not above, within, budget, budget is, budget of, shorter than, smaller than, no longer than,
            no taller than, no bigger than, spend, limit
        """,
        Mark.AT_LEAST: "at least, min, minimum, no less than",
        Mark.ABOVE: "over, above, more than, bigger than, larger than, faster than, taller than, longer than",
        Mark.OR_MORE: """
            or more, or higher, or better, or bigger, or larger, or above, or faster, or up, and up, and above
        """,
        Mark.OR_LESS: "or less, or lower, or under, or below, or smaller, or shorter, or cheaper, tops",
        Mark.ABOUT: "around, about, roughly, approximately, approx",
        Mark.BETWEEN: "between, from",
        Mark.PIECES: """pcs, pieces, units, sticks, kits, copies, of the, of these, of those, of them, of your, tubes,
            packs, boxes
        """,
        Mark.QUANTITY: "qty, quantity",
        Mark.CHEAPEST: "cheapest, lowest price, lowest priced, least expensive, most affordable, best price",
        Mark.BEST: "best, fastest, most powerful",
        Mark.CHEAPER: "cheaper, cheaper than, less expensive, less expensive than",
        Mark.OTHERS: "alternative to, alternatives to, alternative for, alternatives for, similar to, equivalent to",
        Mark.CODE: "sku, code, mpn, pn, part number, part no, barcode, ean, upc, gtin",
    },
    idioms="""
        i am, in case, in any case, in that case, on board, hard to, i used, used to, drive over, drive down,
        drive there, big fan, a fan of, no rush, no idea, no worries, not sure, on display, from memory,
        set me back, black friday, half a dozen
    """,
    numbers={
        "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10,
        "eleven": 11, "twelve": 12, "dozen": 12, "fifteen": 15, "twenty": 20, "pair": 2, "couple": 2, "one": 1,
        "half a dozen": 6,
    },
    multiples={"hundred": 100, "thousand": 1000, "grand": 1000},
    other_units="minutes mins hours days weeks months years km miles people",
    negations="not, nothing, dont, doesnt, cant, cannot, wont, shouldnt, without, dont want, do not want",
    articles="a",
    of="of",
    prepositions="under below within to than of",
    attached="",
    after_not="a an the any from by made one with be",
    abbreviations="max min approx",
    before_a_colour="in on be colour color",
    modules="sticks modules dimms",
    made_of="in as on across with kit",
    in_all="total overall altogether combined",
    opens_an_item="a an the some another",
    before_a_name="a an the any some another that this those these of from by new",
    plural="s$",
)  # fmt: skip
