from inventory.hardware.languages.language import Language, Mark

ROMANIAN = Language(
    code="ro",
    filler="""
        a acasa acea aceasta acel acela acest acesta aceste achizitionez acolo acum adica ai aia aici ajuta ajutati al
        ala ale alea alt alta altceva alte altul am anume apoi ar arata aratati are as asa asta astazi astea ati atunci
        au avea aveai aveati avem aveti azi ba bine buc bucata bucati buget bun buna bune bunul ca cam cand capacitate
        care cat cata cate cati cateva caut cauta cautam ce cea ceea cei cel cele ceva chiar ci cine cineva comand
        comanda comandat comandam costa cu cum cumpar cumpara cumparam cumva curand da daca dar dati dau de deci decat
        deja depozit desigur despre diagonala dimineata din dintre disponibil disponibila disponibile disponibilitate
        doar doresc dori dorim drag dupa e ea ei el era este eu exact exista fac face fara fi fie firma fix foarte frate
        frumos gasesc gaseste gasi gasit hai hei iar iau ideal ieftin ieftina ieftine identic ii il imi in inca
        inlocuitor intr intre intreb intrebare interesat interesata intereseaza isi iti kitul setul la le livrare
        livrati lor lua luat lui ma magazin mai maine marca mare mea mei mele mersi merge meu mi mie model modelul
        momentan ms mult multe multi multumesc multumim ne neaparat neata nevoie nici niste noi normal noua nou nu numai
        o oare oferta ok ori orice oricare pai pana pare parte pe pentru pls poate posibil pot preferabil preferinta
        pret pretul preturi prin produs produsul pt ptr putea puteti putin raft ramas rapid repede rog sa sal salut
        salutare sau se seara sefu servus si simpla simplu spune spuneti sunt sunteti stiu stoc stocul tip tot totusi
        trebui trebuie tu ul un una unde unei unui unul urgent uri urile va vad varianta vand vanzare vechi veche
        vindeti voi voiam vostru vrea vreau vrem vreo vreun zi zic ziua
    """,
    marks={
        Mark.WANT: """
            ce, care, imi lipseste, imi mai lipseste, am nevoie, avea nevoie, avem nevoie, vreau, vrem, as vrea, caut,
            cautam, aveti, mai aveti, doresc, as dori, dorim, imi trebuie, imi mai trebuie, mi ar trebui, as lua,
            as trece pe, sa trec pe, trebuie, ma intereseaza, cat costa, cat e, pret pentru, pretul pentru, iau, cumpar,
            comand, vindeti, exista, as pune, imi dati
        """,
        Mark.OWN: """
            am, detin, am un, am o, am deja, am acum, acum am, deja am, am cumparat, am comandat, am luat, am avut,
            folosesc, in loc de, in locul, sa inlocuiesc, sa schimb, trec de la, upgrade de la, s a stricat, s a ars,
            a murit, am vandut, am primit, am returnat, inlocuiesc
        """,
        Mark.OWN_AFTER: "meu, mea, mele, mei, nostru, noastra",
        Mark.FOR: "pentru, pt, ptr, sa suporte, care merge cu, care merge pe, sa mearga cu, sa mearga pe",
        Mark.FIT: """
            compatibil, compatibila, compatibile, compatibil cu, compatibila cu, compatibile cu, merge cu, merge pe,
            merge in, merg cu, merg pe, merg impreuna, mearga cu, mearga pe, incape, incape in, intra in, se potriveste,
            se potrivesc, merge, merg, duce, pot pune, pot sa pun, suporta, ajunge pentru, functioneaza cu
        """,
        Mark.ON: "pe",
        Mark.WITH: "cu",
        Mark.TO: "la",
        Mark.NOT: """
            nu, fara, exceptand, in afara de, mai putin, sa nu fie, nu vreau, dar nu, orice dar nu, n am, nu am, exclus,
            sa nu aiba
        """,
        Mark.AND: "si",
        Mark.OR: "sau, ori, nici",
        Mark.AT_MOST: """
            sub, pana in, pana la, maxim, cel mult, buget, buget de, bugetul e, bugetul este, in limita a,
            nu mai mult de, mai putin de, sa nu depaseasca, sa nu treaca de, nu peste, nu mai scump de, nu mai scumpa de
        """,
        Mark.AT_LEAST: "minim, cel putin, macar",
        Mark.ABOVE: "peste, mai mult de, mai mare de",
        Mark.OR_MORE: "sau mai mult, sau mai mare, sau mai bun, sau mai buna, sau peste, in sus",
        Mark.OR_LESS: "sau mai putin, sau mai mic, sau mai mica, in jos",
        Mark.ABOUT: "cam, in jur de, aproximativ, circa, pe la",
        Mark.BETWEEN: "intre, de la",
        Mark.PIECES: "buc, bucati, bucata, exemplare, kituri, tuburi, cutii",
        Mark.QUANTITY: "cantitate",
        Mark.CHEAPEST: """cel mai ieftin, cea mai ieftina, cele mai ieftine, cei mai ieftini, cel mai mic pret,
            cat mai ieftin, cat mai ieftina""",
        Mark.BEST: "cel mai bun, cea mai buna, cel mai rapid, cea mai rapida, cea mai puternica",
        Mark.CHEAPER: "mai ieftin, mai ieftina, mai ieftine, mai ieftin de, mai ieftin decat, mai ieftina decat",
        Mark.OTHERS: "alternativa la, alternative la, alternativa pentru, similar cu, echivalent cu, asemanator cu",
        Mark.CODE: "cod, codul, cod produs, cod de bare, codul de bare",
    },
    idioms="nu stiu, nu conteaza, din memorie, va rog, va multumesc, se poate, se gaseste, se afla",
    numbers={
        "doi": 2, "doua": 2, "trei": 3, "patru": 4, "cinci": 5, "sase": 6, "sapte": 7, "opt": 8, "zece": 10,
        "doisprezece": 12, "douasprezece": 12, "cincisprezece": 15, "douazeci": 20,
    },
    multiples={"suta": 100, "sute": 100, "mie": 1000, "mii": 1000},
    other_units="minute ore zile saptamani luni ani km oameni",
    negations="nu, fara, nu vreau, sa nu fie",
    articles="o",
    of="de",
    prepositions="sub in la a de peste",
    attached="ul uri urile",
    after_not="un o de la din cu cel cea pe marca varianta",
    abbreviations="max min aprox cca pt ptr",
    before_a_colour="pe in fie culoare culoarea varianta",
    modules="placute module",
    made_of="in din pe cu",
    in_all="total",
    opens_an_item="un o niste",
    before_a_name="un o niste vreun vreo de la marca modelul acel acest",
    plural="(i|oare|ere|rse|ase)$",
)  # fmt: skip
