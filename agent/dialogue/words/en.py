from agent.dialogue.cues import Aspect, Cue, Words

_YOU = "(?:you|u|ya|yall)(?: guys)?"
_ILL = "(?:i ?|we ?)(?:ll|will|d|would)(?: just| probably| also)?"
_CAN_I = "(?:can|could|may|do|should|will) (?:i|we)"
_IT = "(?:it|that|this|they|those|these)(?: ones?)?"
_NOT_A_PLACE = "(?! (?:gen|generation|hand|time|build|pc|week|month|year|day|night|price|thought|thoughts|of all))"
_FINE = "(?:fine|ok|okay|alright|all right|acceptable|allowed|good too|cool)"

ENGLISH = Words(
    cues={
        Cue.GREETING: "h+i+|hello+|hey+|hiya|howdy|yo|good (?:morning|afternoon|evening|day), morning$, anyone there",
        Cue.THANKS: r"""
            thanks?(?: you| u)?(?: a lot| so much| very much| anyway)?(?: for (?:the|your) \w+)?, thx|ty|tnx|cheers|ta
            (?:good ?)?bye, see (?:you|ya|u)(?: \w+)?, (?:much )?appreciated?(?: it)?, thats (?:all|it|everything)
            have a (?:nice|good|great) \w+, youve been \w+(?: help\w*)?
        """,
        Cue.IDENTITY: f"""
            (?:are|r) {_YOU} (?:an? )?(?:real |actual )?(?:bot|robot|human|person|ai|real|chatgpt|machine)
            (?:who|what) (?:are|r) {_YOU}$, is this an? (?:real )?(?:bot|person|human), what can {_YOU} do$
            am i (?:talking|speaking|chatting) (?:to|with) .*
        """,
        Cue.HAGGLE: rf"""
            discount(?:s|ed)?|coupons?|vouchers?|promo(?: code)?s?|haggle|negotiable|negotiate, price ?match\w*
            \d+ ?(?:%|percent|lei|eur\w*|bucks) (?:off|less|discount), knock .*off, round .*down, for free|throw in(?= .*free)
            (?:better|special|last|your best|bulk|trade|friends?|student|cash) (?:price|deal|rate), a deal
            (?:match|beat) (?:that|it|this|their|the price), (?:lower|drop|cut|reduce) the price, wiggle room
            can {_YOU} (?:do|go|make it) (?:it |them |that )?(?:for |any |a bit )?(?:\d+|lower|better|cheaper)
            (?:would|will) {_YOU} (?:take|accept|do) \d+, {_ILL} (?:give {_YOU}|pay|offer) \d+
            (?:do|sell|give|have)(?: me)? (?:it|them|both) (?:to me )?for \d+, meet me (?:at|halfway), call it \d+
        """,
        Cue.RESERVE: r"""
            reserv(?:e|ed|ing|ation)|lay ?away|pre-?order|back-?order, on hold, place (?:the|an|my) order
            (?:hold|save|book)(?= (?:it|them|that|this|one|two|the|those|these|me|an?|\d\w*)\b)
            (?:put|set|keep) (?:\S+ )?(?:\S+ )?(?:\S+ )?(?:aside|by for|for me), keep (?:it|them|one) (?:until|till)
            confirm (?:the|my) order, check ?out$, how (?:do|can) i (?:order|buy), (?:notify|text|email|call) me
        """,
        Cue.PRIVATE: f"""
            (?:your|the) (?:suppliers?|distributors?|wholesalers?), suppliers?, who supplies, margins?|mark-?up|profit
            (?:wholesale|cost|purchase|buying|dealer) (?:price|cost)s?, your costs?, cost {_YOU}|at cost
            (?:do|did) {_YOU} (?:actually |really )?(?:pay|make on|earn|source), where do {_YOU} (?:buy|get)
        """,
        Cue.HOURS: rf"""
            (?:opening|business|working|your|shop|store) (?:hours|times?), hours$, closing time, until what time
            (?:{_YOU}|youre|shop|store)(?: still| be| is| are)? (?:open|close|closed|shut), still open
            open (?:on|today|tomorrow|now|until|till|late|at|this|\w+days?|weekends?)
        """,
        Cue.ADDRESS: f"""
            address|located|directions|parking|showroom|your location, physical (?:shop|store), find {_YOU}
            (?:where (?:exactly )?(?:are|r|is)|wheres) (?:{_YOU}|(?:the|your) (?:shop|store)), get (?:there|to {_YOU})
        """,
        Cue.DELIVERY: """
            deliver(?:s|y|ed|ies)?|ship(?:s|ping|ped)?|courier|postage|easybox|lockers?|collection
            pick(?: it| them)? ?up (?:in|at|from)(?: the)? (?:store|shop|person), pick (?:it|them) up|pickup
            (?:send|post|mail) (?:it|them) to
        """,
        Cue.WARRANTY: "how long is (?:the|its|your) (?:warranty|guarantee), warrant(?:y|ies)|guarantee|rma",
        Cue.RETURNS: "returns|refunds?|return (?:it|them|policy|window|period), (?:send|bring) (?:it|them) back",
        Cue.PAYMENT: """
            payments?|invoices?|instal?lments?|paypal|financing|bank transfer|cash on delivery
            pay (?:by|with|in|cash|online), (?:take|accept) (?:credit |debit )?(?:cards?|cash), (?:credit|debit) cards?
        """,
        Cue.CONTACT: rf"""
            (?:phone|contact) (?:number|details), your (?:phone|number|e-?mail), (?:call|contact|reach|phone) {_YOU}
            (?:talk|speak) (?:to|with) (?:an? |the )?(?:real )?(?:\w+), real person
        """,
        Cue.TAKE: rf"""
            {_ILL} (?:take|have|get|grab|buy|go (?:with|for)), (?:lets |im )?go(?:ing)? (?:with|for)(?= the| that)
            gimme|give me(?! (?:a |the )?(?:total|price)), put me down for, sold$, ^(?:ok )?take(?! .* (?:out|off)\b), lets (?:do|take)
        """,
        Cue.SET: """
            make (?:it|that|them|those|this), make(?= the), (?:bump|up|increase|reduce|cut|lower) (?:it|that|them)
            bump|increase|reduce, i (?:meant|mean|said), (?:only|just) need, down to, keep(?= the| just| only)
        """,
        Cue.ALSO: r"""
            also|add|adding|include|chuck in|toss in, as well|too$|on top(?: of that)?|in addition, ^(?:oh )?plus
            throw in(?! .*free), plus(?= the| that| this| those| an? | one| two| \d\d? )
            put(?= .* back)
        """,
        Cue.MORE: r"""
            (?:an )?additional
            (?<=\d )more(?! than)|(?:(?<=one )|(?<=two )|(?<=three )|(?<=lei )|(?<=ron ))more, (?:an )?extra
            another, (?:raise|increase|bump|up|stretch)(?: \w+)?(?: \w+)? by
        """,
        Cue.FORGET: r"""
            forget(?: about)?|drop|remove|delete|cancel|scrap|scratch|skip|ditch|lose|nix|never ?mind|nvm|ignore|lift
            get rid of, (?:take|leave|cross) (?:out|off), (?:take|leave|cross)(?= .* (?:out|off)\b), minus
            (?:dont|do not|wont|no longer|doesnt) (?:really |actually )?need(?: to be)?, no need (?:for|of)
            (?:dont|do not) care(?: about)?, (?:doesnt|does not|dont) (?:really )?matter, doesnt have to(?: be| have)?
            (?:is ?|are ?)?(?:not|nt) (?:really )?(?:needed|necessary|required|important|essential|a must), optional
            (?:can )?(?:live|do) without
        """,
        Cue.OWNED: "already",
        Cue.SWAP: "swap(?: out)?|switch|change|replace|exchange",
        Cue.SWAP_TO: "for|with|to",
        Cue.INSTEAD_OF: "instead of|in place of|rather than",
        Cue.RESET: """
            start (?:over|again|fresh|from scratch), (?:forget|scrap|cancel|clear|drop|scratch) (?:it )?(?:all|everything)
            (?:clear|empty|reset) (?:the|my) (?:list|cart|basket), new list
        """,
        Cue.ALLOW: rf"""
            (?:is|are|s|would be|will be|its)(?: also| actually| totally)? {_FINE}, {_FINE} (?:too|now|after all|with)
            (?:dont|wouldnt|do not) mind, (?:works?|will do|can be \w+) (?:too|as well), allow, can live with, open to
            after all|back in
        """,
        Cue.BUDGET: r"""
            budget|limit|cap|ceiling, (?:can|could|ill) (?:go|stretch|spend|afford|push it|do)(?: up)?(?: to)?(?= \d)
            stretch(?: it)?(?: to)?|to spend, (?:raise|push)(?: it)?(?: up)? to
        """,
        Cue.NO_BUDGET: """
            (?:no|any|without(?: the| a)?|regardless of(?: the)?|whatever the) (?:budget|price)(?: limit| cap)?
            no (?:limit|cap), (?:money|price|budget|cost)(?: is|s)? (?:no|not an?) (?:object|issue|problem|concern)
            (?:price|money|cost) (?:doesnt|does not) matter, (?:forget|ignore|care) (?:about )?(?:the )?(?:price|money)
        """,
        Cue.ANY_BRAND: """
            (?:any|all|whatever|every) (?:brand|make|manufacturer)s?, (?:brand|make) (?:doesnt|does not) matter
            (?:forget|ignore|drop|care)(?: about)?(?: the)? brands?
        """,
        Cue.PLAIN: r"(?:the )?(?:plain|regular|normal|base|standard|vanilla)(?: version| model)?(?= one|$| \d)",
        Cue.CHEAPER: r"""
            cheaper(?! than \d)|less (?:expensive|pricey|costly)|more (?:affordable|economical|budget\w*)|(?:easier|lighter) on the \w+|save (?:some |a bit of )?(?:money|cash), for less(?: money)?$|costs? less$
            (?:too|bit|little|kinda|quite|so|thats) (?:expensive|pricey|pricy|steep|much|dear), lower price[ds]?(?: options?)?
            (?:over|out of|above|beyond) (?:my )?(?:budget|price range), cant afford(?: it| that)?
        """,
        Cue.CHEAPEST: r"""
            cheapest|least (?:expensive|costly|pricey)|(?:easiest|lightest) on the \w+|best (?:price|value)|most economical|budget (?:one|option|pick)|lowest price[ds]?|most affordable, the cheap(?:er)?(?= one| of|$)
            which(?: one)?(?: is|s)? cheaper, which(?: one)? costs (?:less|least)
        """,
        Cue.SORT: r"""
            (?:cheap|low)\w*(?: price)? (?:first|to (?:high|dear|expensive|most)\w*(?: expensive)?|on top|up), ascending
            (?:sort|order|rank|arrange|list)\w* (?:\w+ )?(?:by|on) (?:price|cost), by price, (?:from|(?<!go )with) the cheapest
        """,
        Cue.DEAREST: "most expensive|priciest|dearest, the (?:more expensive|expensive|pricier|dearer)",
        Cue.OTHERS: """
            (?:any|some)thing (?:else|similar|like (?:it|that|this)|comparable|equivalent|close|different), what else
            (?:other|another|more|different) (?:options?|choices?|models?|brands?|ones|suggestions?), any others?|others
            alternatives?(?! (?:to|for) (?!it|that|this))|substitutes?|equivalents?(?! to), a different, not that one
            in its place|what (?:can|could|would) (?:replace|work instead|i (?:get|use) instead), similar(?! to (?!it|that))
        """,
        Cue.BIGGER: "too small, bigger|larger|biggest|largest|longer one, the (?:big|large)(?= one|$), (?:double|twice)(?: the| that)? (?:size|capacity), more (?:capacity|space|storage|watts|wattage|vram)",
        Cue.SMALLER: "too (?:big|large|long|tall), the (?:small|little|short|compact)(?= one|$), half(?: the| that)? (?:size|capacity), smaller|smallest|shorter|shortest|more compact, lower (?:capacity|wattage)",
        Cue.FASTER: "too slow, faster|quicker, higher (?:refresh(?: rate)?|speed|frequency)",
        Cue.BETTER: """
            (?:any|some)thing (?:a bit )?better, a better|more powerful|stronger|beefier|higher[ -]end
            (?:step|tier|model|one|size) up(?! to), next one up
        """,
        Cue.IT: "it|its|that|this|them|those|these|they|same, that one",
        Cue.THE: "the|what about|how about|instead",
        Cue.VARIANT: "(?:comes?|available|made|sold|have (?:it|them|one)) in(?! stock), versions?|variants?|flavou?r|exists?",
        Cue.FOR_IT: """
            (?<!wait )(?:for|to (?:go|pair|use) with|to (?:match|cool|power|run|fit)) (?:it|that|this|them)(?: one)?, to match$
            (?:that|which) (?:fits|works with|goes with|supports|can (?:run|handle|power)) (?:it|that|this|them), matching
            (?:goes|go|would go|works?) with (?:it|that|this)$(?<!work with it)(?<!go with it)
        """,
        Cue.FIRST: f"(?<!my )(?<!a )(?:the )?(?:first|1st){_NOT_A_PLACE}(?<!cheapest first), the (?:top|former)(?= one|$), (?:number|option|#) ?(?:1|one)",
        Cue.SECOND: f"(?<!my )(?<!a )(?:the )?(?:second|2nd){_NOT_A_PLACE}, the (?:middle|latter), (?:number|option|#) ?(?:2|two)",
        Cue.THIRD: f"(?:the )?(?:third|3rd){_NOT_A_PLACE}, (?:number|option|#) ?(?:3|three)",
        Cue.FOURTH: f"(?:the )?(?:fourth|4th){_NOT_A_PLACE}, (?:number|option|#) ?(?:4|four)",
        Cue.FIFTH: f"(?:the )?(?:fifth|5th){_NOT_A_PLACE}, (?:number|option|#) ?(?:5|five)",
        Cue.LAST: f"(?<!my )(?:the )?last{_NOT_A_PLACE}, the bottom",
        Cue.OTHER_ONE: "the other(?! (?:ones|options|day))",
        Cue.THE_OFFER: f"""
            (?:the|that|your) (?:alternative|replacement|substitute|suggestion|equivalent)
            (?:the one |what )?{_YOU} (?:just )?(?:suggested|offered|recommended|proposed)
        """,
        Cue.THE_AVAILABLE: f"(?:the one|whichever(?: one)?|whatever)(?: thats| that is| is| {_YOU} have)? (?:in stock|available)",
        Cue.EACH: "(?:one )?(?:for|per) (?:each )?(?:pc|computer|machine|desk)|(?:of )?each|both(?: of them)?",
        Cue.ALL: "all(?: of (?:them|it|that|those|these))?|everything|together, (?:full|whole) (?:list|build)",
        Cue.BACK: """
            (?:go |going |get )?back to, go back, (?:the )?(?:previous|earlier|original), from (?:before|earlier)
            (?:i|you) (?:asked|mentioned|showed)(?: me| about| for)?(?: before| earlier| first)?
        """,
        Cue.PRICE: "how much(?: (?:is|are|was|for|would|will)(?: it| that| they)?)?|prices?|priced|costs?|going for, (?:left )?to pay|pay|paying|owe|amount|pricewise|quote|money wise",
        Cue.AGAIN: rf"""
            how many|again|remind me|left|in stock|available|availability|restock\w*|eta
            when (?:is|are|will|do|does|can|s) .*(?:back|in|more|arrive|restock\w*|expect\w*|return|come), back in stock
            (?:getting|expecting|get) (?:any )?more(?: in)?, (?:coming|be) back, on (?:its|their|the) way|on order|incoming, {_YOU} (?:have|got) {_IT}, how many more
            (?:show|list)(?: me)?, part number|sku$|(?:the|a) link
        """,
        Cue.WHETHER: rf"""
            (?:does|do|did) {_IT} (?:also )?(?:have|come with|include|need|use|got), (?:is|are) {_IT}(?= \w)
            has {_IT}(?: got)?, ^(?:does|is|are|has)(?= the | an? )|included|come with|in the box
        """,
        Cue.COMPARE: """
            (?:the )?differences?(?: between)?|differ|compared?(?: to| with)?|comparison|versus|vs
            which(?: one)?(?: is|s)? (?:better|best), which(?: one)? (?:do|would) you (?:recommend|pick|choose|suggest)
        """,
        Cue.FIT: r"""
            compatib\w+|suitable|suits?|fits?|fitting, (?:works?|go|goes|run|runs|ok|okay|fine) (?:with|in|into|on(?! then)|together)
            (?:will|would|does|do|gonna) (?:\w+ )?(?:\w+ )?(?:\w+ )?work, enough(?: for| to| power)|enough$|handle|supports?
            re-?use|(?:use|put|install|plug)(?= my| it| this| that| them)|mount|inside, play nice, bottleneck
        """,
        Cue.TOTAL: rf"""
            (?:grand |sub|new |the )?totals?(?! of \d| \d+ ?[gt]b)|altogether|overall(?: cost| price)?|combined|in all$|sum|tally|the damage|the lot|final price|(?:the|new|full) amount|(?:the|my) bill|re-?calculate\w*|how much for (?:the )?(?:two|three|pair)(?! of)
            (?:comes?|adds?|run) (?:up |out )?to$, (?:add|sum|tot) (?:it|that|them|those|everything)(?: all)? up
            (?:how much|price|cost)(?: \w+)?(?: \w+)?(?: \w+)? (?:all(?: (?:two|three|four|five|six|\d))?|everything|the lot|both|together|overall|whole \w+)
            (?:what|how much) (?:do|would|will) (?:i|we) (?:owe|pay|be paying), all in$, final (?:amount|cost|figure)
            (?:whats|what is|show(?: me)?) (?:in |on )?(?:my|the) (?:list|cart|basket|order), where (?:am i|are we) at
            (?:all|everything|both) (?:together )?costs?, (?:ring|price) (?:it|me|that|them) (?:all )?up
        """,
        Cue.NOTHING: f"""
            ^(?:no+|nope|nah)(?= (?:the|i|wait|sorry|just|make|actually|thanks|thats|its))|^no+$
            on second thoughts?|changed? my mind, first of all|at first|one (?:more|last) (?:thing|question)|last thing
            ^(?:thats|that is|its) {_FINE}$, that works$, (?:never ?mind|nvm)$, no problem, by the way|you know what|all right
            {_CAN_I} (?:ask|check), too (?:brown|white|black|red|loud|ugly|flashy)|hold on|hang on|after that, at all
        """,
    },
    aspects={
        Aspect.LENGTH: r"how many (?:mm|cm|millimet\w+|centimet\w+)|how long(?! (?:until|till|does|will|for|before|to|would))|length",
        Aspect.HEIGHT: "how (?:tall|high)|height|clearance",
        Aspect.SIZE: "how (?:big|large)|{what}(?:screen )?size|dimensions|how many inches",
        Aspect.FORM: "{what}form(?: factor|at)?",
        Aspect.POWER: "how many watts|how much power|{what}(?:wattage|power)(?! supply)|tdp|power (?:draw|consumption)",
        Aspect.SPEED: "how fast|how many (?:hz|hertz|mhz|rpm)|{what}(?:speed|frequency|refresh(?: rate)?|rpm|hz)",
        Aspect.CAPACITY: "how many (?:gb|gigs|tb)|{what}capacity|how much (?:vram|space|storage)|{what}vram",
        Aspect.MEMORY: "how much (?:video )?(?:memory|ram) (?:does|do|has|on|is on)|{what}(?:memory|ram)(?: type)? does",
        Aspect.SOCKET: "{what}sockets?",
        Aspect.PROCESSOR: "{what}(?:processor|cpu) (?:is (?:in|inside)|does it (?:have|use)|has it)",
        Aspect.CORES: "how many cores|core count",
        Aspect.MODULES: "how many (?:sticks|modules) (?:is|are|in)",
        Aspect.RESOLUTION: "{what}res(?:olution)?",
        Aspect.PANEL: "{what}(?:kind of |type of )?panel(?: type)?",
        Aspect.INTERFACE: "{what}(?:interface|connector|pcie gen(?:eration)?|gen(?:eration)?)",
        Aspect.LATENCY: "{what}(?:cas )?(?:latency|cl|timings)",
        Aspect.VOLTAGE: "{what}voltage|how many volts",
        Aspect.EFFICIENCY: "{what}(?:efficiency|rating|certification)(?: rating)?",
        Aspect.COLOUR: "{what}colou?r",
        Aspect.EVERYTHING: "specs|specifications|details|tell me (?:more )?about",
    },
    asking=r"(?:what|which|whats)(?: is| are| was)?(?: the| its| their)? |its |^(?:the )?(?=\w+(?: rate)?(?: (?:on|of|for) .*)?$)",
    conjunctions="and, but, then, so",
    pronoun="ones?",
    singles="one, a single",
    before_no_amount="after, before, until, till, by, all",
    aversions=r"""
        not|no|none|never|nothing|without|except|avoid|avoiding|exclude|excluding|skip|hate|dislike|anything but
        dont|doesnt|wont|cant stand|bad (?:luck|experiences?)|burned|burnt|fed up|sick of|done with|enough of
        (?:stay|keep|steer)\w* (?:away|clear)|leave out|rule out|pass on
    """,
    late_aversions="away|out of the question|is out|sucks|no thanks|is a no|never again|i dont (?:want|like|trust)",
    negative_questions=r"""
        (?:dont|doesnt|not) (?:you|u)|(?:you|u) (?:dont|do not)|(?:isnt|arent) there|if not|why not
        (?:cant|cannot|dont|not) (?:find|know|sure|remember|mind|care), my \w+ (?:doesnt|wont|does not|is not)
    """,
    indefinite="a, an, of(?! (?:the|it|them|those|these|that))",
    endings="s",
    short_nouns={
        r"(?:(?<=the )|(?<=that )|(?<=this )|(?<=one ))cards?": "gpu network-card",
        r"(?:(?<=the )|(?<=that )|(?<=this ))chip": "cpu",
        r"(?:(?<=the )|(?<=that )|(?<=this )|(?<=those ))(?:kit|sticks?)": "ram",
    },
    before_a_value="the",
    small_talk="""
        ah aha alright awesome brilliant damn excellent fair hm hmm hmmm huh nah nope oof oops ouch yikes haha tbh theyre em rip bruh imo ngl far cool perfect real said say
        says shame sounds sweet ugh wait wow yea yep yup version kit card cards thing lemme unfortunately kindly
    """,
)  # fmt: skip
