from agent.dialogue.cues import Aspect, Cue, Words

_THE = "(?:cel|cea|cei|cele|ala|aia|alea|varianta)"
_ME = "(?:[ -]?(?:mi|ne))?"
_OBJECT = "(?:[ -](?:l|o|le|i))?"
_FINE = r"(?:ok|bun|buna|bune|bine|in regula|acceptabil\w*)"

ROMANIAN = Words(
    cues={
        Cue.GREETING: "salut(?:are)?|servus|neata|alo|hei, buna (?:ziua|seara|dimineata), ^buna",
        Cue.THANKS: """
            (?:va |iti )?multum(?:esc|im)(?: frumos| mult)?, mersi(?: mult| frumos)?|merci|ms|multam, la revedere|pa
            (?:o )?(?:zi|seara) (?:buna|frumoasa), numai bine|toate cele bune, (?:asta e|atat) (?:tot|a fost)
        """,
        Cue.IDENTITY: r"""
            (?:esti|sunteti|vorbesc cu) (?:un |o )?(?:robot|bot|om|persoana|ai)(?: real\w*)?, cine (?:esti|sunteti)
        """,
        Cue.HAGGLE: rf"""
            reducer(?:e|i|ea)|discount\w*|cupon|voucher|promoti\w+|negoci\w+|gratis|cadou|rotunj\w+, fara factura
            ultim\w* pret, pret (?:mai bun|special|de prieten), (?:lasi|lasati|lasa){_OBJECT} (?:\w+ )?(?:la|din|ceva|mai)
            (?:dai|dati|faci|faceti)(?: \w+)? (?:cu|la) \d+, (?:iti|va) dau \d+, (?:scazi|scadeti|egalati), \d+ ?%
        """,
        Cue.RESERVE: r"""
            rezerv(?:a|i|ati|at|ata|ate|are|area|am)?(?:-\w+)*|deoparte|de-?o parte|precomand\w*
            (?:tii|tineti|tine|pastr\w+|opri\w+)(?:(?:-\w+)+|(?= .*pana| mie)), (?:plasez|plasati|confirm\w*) comanda
            cum (?:pot )?(?:comand|cumpar)\w*, (?:anunt\w+|sun\w+)-ma|ma (?:anunt|sun)\w+
        """,
        Cue.PRIVATE: r"""
            furnizor\w*|distribuitor\w*|adaos\w*|marja|profit\w*, pret\w* de (?:achizitie|intrare|cost)
            cu cat (?:o |il |le |l-|le-)?(?:luati|cumparati|ati luat|ati cumparat), cat va costa|cat castigati
            de unde (?:le |o |il )?(?:luati|aduceti|cumparati)
        """,
        Cue.HOURS: """
            program(?:ul)?|orar(?:ul)?|deschis(?:i|a)?|inchis(?:i)?|inchideti|deschideti|lucrati, (?:pana )?la ce ora
        """,
        Cue.ADDRESS: """
            adresa|locati[ae]|sediul?|parcare|magazin fizic, cum ajung
            unde (?:sunteti|va (?:gasesc|aflati|gasim|pot gasi)|(?:e|este|se afla|aveti) magazinul)
        """,
        Cue.DELIVERY: r"livr\w+|curier\w*|transport\w*|expedi\w+|trimiteti|ridic\w+, (?:cand|in cat timp) ajunge",
        Cue.WARRANTY: "garanti[aei]",
        Cue.RETURNS: r"retur\w*|banii inapoi",
        Cue.PAYMENT: "plata|plati|platesc cu|factura|ramburs|cu cardul|in rate|rate|transfer bancar",
        Cue.CONTACT: r"""
            (?:numar(?:ul)?|nr) de telefon, va (?:pot )?(?:sun|suna|contact\w+), date de contact, un telefon
            (?:vorbi|vorbesc|discut\w*) cu (?:un |o )?(?:om|cineva|operator|coleg|persoana|vanzator)
        """,
        Cue.TAKE: f"""
            (?:(?:o|il|le|ii) )?(?:iau|luam|cumpar)(?! in), (?:da|dati)[ -]?mi, (?:merg|mergem|raman|ramanem) (?:pe|la|cu)(?= {_THE})
            (?:o|il|le) vreau, aleg
        """,
        Cue.SET: r"""
            (?:fa|faceti|fac)(?:[ -](?:l|o|le))?(?= \d| doua| trei| patru), (?<!nu )sa fie(?= \d| doua| trei| patru)
            am (?:zis|spus|vrut sa zic), ma refeream la, de fapt, (?:lasa|lasati)(?= doar| numai)
        """,
        Cue.ALSO: rf"""
            (?:mai )?adaug\w*{_ME}, (?:mai )?(?:pune|puneti|bag|baga|bagati|treci|treceti){_ME}{_OBJECT}(?: si)?, de asemenea
            mai (?:vreau|doresc|dorim|iau|trebuie)(?: si)?, (?:vreau|iau|trebuie|arata\w*{_ME}) si|inclusiv|pe langa|^plus
        """,
        Cue.MORE: r"mai (?:pun|dau|adaug|bag|scot|arunc|plusez|gasesc|strang)(?: inca)?(?= \d| o suta| \w+ sute| o mie| un[aul]+\b| doua| trei), inca(?= \d| un| o | doua| doi| trei), in plus, (?:maresc|cresc|urc)\w* (?:\w+ )?cu",
        Cue.FORGET: rf"""
            (?:scoate|scoateti|scot|sterge|stergeti|anuleaza|anulati|elimina|taie|uita|uitati|ignora){_ME}{_OBJECT}(?: de)?
            renunt\w*(?: la)?, (?:lasa|lasati|las){_OBJECT}(?= \w), nu (?:mai )?(?:conteaza|ma intereseaza)
            nu (?:mai )?(?:am|avem|e|este) nevoie(?: de)?, nu(?:-mi| imi)? (?:mai )?trebuie(?: neaparat)?(?: sa \w+)?
            nu(?: o| il| le|-l)? mai (?:vreau|iau|doresc|dorim), nu (?:e|este) (?:obligatoriu|necesar|important)\w*
            nu tin (?:neaparat )?la, (?:merge|poate fi) si fara
        """,
        Cue.OWNED: "deja",
        Cue.SWAP: f"(?:schimba|schimbati|schimb|schimbam|inlocuieste|inlocuiti){_ME}{_OBJECT}",
        Cue.SWAP_TO: "cu|la|in|pe",
        Cue.INSTEAD_OF: "in loc de|in locul",
        Cue.RESET: r"""
            (?:o )?(?:luam|iau) de la (?:capat|inceput|zero), (?:sterge|uita|anuleaza|lasa)\w* tot(?:ul)?, goleste \w+
        """,
        Cue.ALLOW: f"""
            (?:merge|merg|poate fi|poate sa fie|pot fi|accept|fie|hai) si, (?:e|este|sunt) {_FINE}(?: si)?
            nu ma deranjeaza, nu am nimic (?:cu|impotriva), pana la urma
        """,
        Cue.BUDGET: r"""
            buget(?:ul|u)?|limita(?: de pret)?|plafon(?:ul)?, (?:pot )?(?:urc|urca|maresc|cresc|ma intind)(?: pana)?(?: la)?
            pot (?:da|cheltui|merge)(?: pana la)?(?= \d)
        """,
        Cue.NO_BUDGET: """
            (?:fara|orice|indiferent de) (?:buget|pret|limita)(?: de (?:pret|buget))?, oricat(?: ar costa)?
            nu (?:mai )?conteaza (?:pretul|banii|cat costa), (?:pretul|banii) nu (?:mai )?(?:conteaza|e o problema|sunt o problema)
        """,
        Cue.ANY_BRAND: """
            (?:orice|indiferent de|toate) (?:marca|firma|brand|producator|marcile|firmele)
            nu (?:mai )?conteaza (?:marca|firma|brandul|producatorul), (?:marca|firma|brandul) nu (?:mai )?conteaza
        """,
        Cue.PLAIN: f"(?:{_THE} )?(?:simplu|simpla|normal|normala)",
        Cue.CHEAPER: r"""
            mai (?:ieftin\w*|accesibil\w*|convenabil\w*)(?! de(?:cat)? \d), (?:prea|cam) (?:scump\w*|mult)
            pret mai mic, bani mai putini|mai putini bani, (?:peste|depaseste) buget\w*, nu(?:-mi| imi) permit
        """,
        Cue.CHEAPEST: rf"""
            {_THE} (?:mai )?ieftin\w*, care(?: e| este|-i)? mai ieftin\w*, cel mai mic pret|pretul cel mai (?:mic|scazut|bun)|costa (?:cel )?mai putin
        """,
        Cue.SORT: rf"""
            (?:incepand cu|de la) (?:pretul cel mai mic|cel mai mic pret), (?:ordon|sort|aranj)\w*{_OBJECT}(?: dupa pret)?, dupa pret|crescator, de la (?:{_THE} mai )?ieftin\w*(?: la (?:{_THE} mai )?scump\w*)?
        """,
        Cue.DEAREST: rf"{_THE} (?:mai )?scump\w*",
        Cue.OTHERS: r"""
            in locul (?:lui|ei|lor)|altceva|altele|altul|alta$, alt[ae]? (?:variant|optiun|model|marc|firm|brand)\w*, (?:un alt|o alta)
            alternativ[ae](?! (?:la|pentru))|inlocuitor\w*, (?:ceva )?(?:asemanator|similar|echivalent)\w*(?! cu)
            ce (?:imi |mi-ati )?(?:recomand\w+|pot lua|aveti) in (?:loc|schimb)\w*
        """,
        Cue.BIGGER: r"prea mic\w*, mai (?:mare|mari|incapator)(?! de \d), mai (?:mult spatiu|multi wati)",
        Cue.SMALLER: r"prea (?:mare|lung|inalt)\w*, mai (?:mic|mica|mici|scurt|scurta|scund|compact\w*)(?! de \d)",
        Cue.FASTER: r"mai rapid\w*",
        Cue.BETTER: r"(?<!cel )(?<!cea )mai (?:bun|buna|puternic\w*|performant\w*|tare)",
        Cue.IT: "asta|astea|acesta|aceasta|acestea|acela|aceea|acelasi|aceeasi|el|ea|ele|il|le",
        Cue.THE: f"{_THE}|^(?:da|dar|si)(?= de| cu| pe| la)|atunci",
        Cue.VARIANT: "varianta|versiunea|exista",
        Cue.FOR_IT: """
            (?:pentru|pt) (?:el|ea|ele|asta|acesta|aceasta), (?:care )?sa (?:mearga|se potriveasca) cu (?:el|ea|asta)
        """,
        Cue.FIRST: "prim(?:ul|a|u|ei|ului)(?! (?:data|oara|generatie)), (?:numarul|varianta|optiunea|nr) 1",
        Cue.SECOND: "(?:de-)?(?:a doua|al doilea)|a 2-?a|al 2-?lea|din mijloc, (?:numarul|varianta|optiunea|nr) 2",
        Cue.THIRD: "(?:de-)?(?:a treia|al treilea)|a 3-?a|al 3-?lea, (?:numarul|varianta|optiunea|nr) 3",
        Cue.FOURTH: "a patra|al patrulea|a 4-?a|al 4-?lea",
        Cue.FIFTH: "a cincea|al cincilea|a 5-?a|al 5-?lea",
        Cue.LAST: "ultim(?:ul|a|u)",
        Cue.OTHER_ONE: "celalalt|cealalta|alalalt|ailalta|celelalte",
        Cue.THE_OFFER: rf"(?:pe )?alternativa propusa|inlocuitorul, {_THE} (?:propus|recomandat|sugerat)\w*",
        Cue.THE_AVAILABLE: rf"{_THE} (?:care (?:e|este) |de )?(?:pe stoc|in stoc|din stoc|disponibil\w*)",
        Cue.EACH: "(?:din )?fiecare|ambele|ambii|amandoua|amandoi",
        Cue.ALL: "toate|toti|totul|impreuna|intre ele",
        Cue.BACK: r"""
            (?:inapoi|revin|revenim|revenind|ma intorc) la, de (?:mai )?(?:inainte|devreme|adineauri), dinainte
            de la inceput, anterio\w+|initial\w*
        """,
        Cue.PRICE: r"cati (?:bani|lei), cost(?:ul|a)|valoare[a]?|achit\w*|insum\w+|de plata, cat(?! (?:de|mai ieftin|timp)), cat (?:costa|e|este|era|face|ziceai|ar fi|ar costa)|pret(?:ul)?",
        Cue.AGAIN: rf"""
            cate|cati, (?:pe|in) stoc, disponibil\w*, arata\w*{_ME}
            cand (?:\w+ )?(?:\w+ )?(?:revin\w*|vine|vin|intra|aduceti|primiti|apare|aveti|fi), mai (?:aduceti|primiti|vine)
            (?:o|il|le) aveti
        """,
        Cue.WHETHER: r"(?<!nu )are|vine cu|include, (?<!nu )(?:e|este|sunt)(?= \w)(?! pentru| pt| pe | in )",
        Cue.COMPARE: r"diferent[ae](?: dintre| intre)?|difera|compar\w+, care(?: e| este|-i)? mai bun\w*",
        Cue.FIT: r"""
            compatibil\w*|se pupa|monta|montez|incap\w*|(?:se )?potriv\w+|suporta|duce|functioneaza, merge?(?= cu| pe| in| sigur| impreuna| la|$)
            intra(?= in| pe), (?:ajunge|suficient\w*|destul\w*|tine)(?= pentru| pt| sursa|$)
        """,
        Cue.TOTAL: r"""
            (?:in |valoarea |suma |costul |pretul )?total(?:ul|u|a)?|recalcul\w+|suma|nota de plata|socoteala|per total|una peste alta, cu tot(?:ul| cu tot), la un loc
            cat (?:\w+ )?(?:fac|face|costa|vine|vin|iese|ies|e|da|dau|duce)(?: pe)? (?:tot(?:ul)?|toate|toata|impreuna|ambele|amandoua|comanda)
            cat (?:am de (?:plat\w+|dat)|platesc|datorez|iese|ies|fac|ma costa|vine$|face$|face acum), (?:la )?cat (?:\w+ )?(?:ajung\w*|ridica)
            (?:aduna|calculeaza|calculati)\w*(?:-\w+)*, ce am (?:in cos|pe lista)
        """,
        Cue.NOTHING: f"""
            ^nu$, m-?am razgandit, in primul rand|inca ceva|inca o intrebare, ^(?:e|este) {_FINE}$, nicio problema, ^lasa$
            nu (?:cumva )?(?=aveti)
        """,
    },
    aspects={
        Aspect.LENGTH: r"cati (?:mm|cm)|cat (?:e |este )?de lung\w*|lungime[a]?",
        Aspect.HEIGHT: r"cat (?:e |este )?de inalt\w*|inaltime[a]?",
        Aspect.SIZE: r"cat (?:e |este )?de mare|{what}(?:diagonala|marime)|dimensiun\w+|cati inch\w*",
        Aspect.FORM: "{what}format(?:ul)?",
        Aspect.POWER: "cati (?:wati|watti|w)|{what}putere[a]?|cat consuma|consum(?:ul)?",
        Aspect.SPEED: "cati (?:hz|herti|hertzi|mhz)|{what}(?:frecventa|viteza|turatie|rata de refresh|refresh)",
        Aspect.CAPACITY: "cati (?:gb|giga|tb|tera)|{what}capacitate[a]?|cat vram",
        Aspect.MEMORY: "cata memorie(?: video)?|{what}(?:tip de |fel de )?(?:memorie|memorii|ram|rami) (?:are|suporta|ia|foloseste)",
        Aspect.SOCKET: r"(?:pe )?{what}(?:socket|soclu)\w*",
        Aspect.PROCESSOR: "{what}procesor are",
        Aspect.CORES: "cate (?:nuclee|core-?uri)",
        Aspect.MODULES: "cate (?:module|placute)",
        Aspect.RESOLUTION: "{what}rezoluti[ae]",
        Aspect.PANEL: "{what}(?:tip de |fel de )?panou(?:l)?",
        Aspect.INTERFACE: "{what}(?:interfata|conector|generatie)",
        Aspect.LATENCY: "{what}(?:latenta|cl)",
        Aspect.VOLTAGE: r"{what}(?:voltaj|tensiune)\w*|cati volti",
        Aspect.EFFICIENCY: "{what}(?:certificare|eficienta)",
        Aspect.COLOUR: "{what}culoare[a]?",
        Aspect.EVERYTHING: r"specificatii\w*|detalii",
    },
    asking=r"(?:ce|care (?:e|este)|care-i) |^(?=\w+$)",
    conjunctions="(?<!-mi )(?<!merge )(?<!merg )(?<!fi )(?<!fie )(?<!vreau )(?<!pune )(?<!iau )(?<!arata )(?<!accept )(?<!hai )(?<!adauga )(?<!baga )si, dar, iar, apoi",
    pronoun="dintre ele, din lista, varianta",
    singles="unul, una, unu, un singur, o singura, o bucata, un exemplar",
    before_no_amount="dupa, ora, toate, toti, cele, cei",
    aversions=r"""
        nu|n-(?:am|are|as)|fara|evit\w*|exclu\w+|in afara de|mai putin|satul de|saturat de|urasc|teapa cu
        lasa-ma cu|probleme cu|departe de|niciun|nici
    """,
    late_aversions="nu$|nu (?:vreau|ma intereseaza|imi place|mi place|multumesc)|exclus$|in niciun caz",
    negative_questions="nu (?:\\w+ )?(?:aveti|ai|exista|gasesc|stiu|cumva), n-(?:aveti|ai), daca nu",
    indefinite="un, o, niste",
    endings="ul, ului, uri, urile, u",
    short_nouns={"plac(?:a|i|ile|ii)(?! (?:de |video|grafic|baza|retea|wi))": "gpu motherboard network-card", "kitul": "ram"},
    before_a_value="de, la",
    small_talk="""
        aha aoleu boss gata hmm mda misto na perfect pacat scrie scuze stai super uite zice zici ziceai ziceati ramane
        versiunea modelul kit placa placile deci okay oki totusi asadar
    """,
)  # fmt: skip
