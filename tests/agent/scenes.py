"""What a model might say after some calls, true and false."""

from tests.scripted_model import Call, look_up

DETAILS = {
    "delivery": {
        "en": "By courier in 2 days, for 5 EUR. Free for orders over 200 EUR.",
        "ro": "Prin curier, în 2 zile.",
    },
    "hours": {"en": "Mon-Fri 9:00-18:00, Sat 10:00-14:00. Sunday: closed.", "ro": "Luni-vineri 9-18. Duminică închis."},
    "address": {"en": "12 Mill Road, Cluj"},
}


def fit(*parts):
    return [Call({"parts": list(parts)}, "check_fit")]


def detail(subject):
    return [Call({"subject": subject}, "shop_details")]


TOTAL = [Call({"items": [{"sku": "C78", "quantity": 2}, {"sku": "C56"}]}, "total_price")]

# The customer's message, the model's calls, replies that are true, and replies that are not. One a line.
SCENES = {
    "in stock": (
        "do you have the 7800x3d?",
        look_up("7800x3d"),
        """Yes, happily we do.
        Yes, we have the AMD Ryzen 7 7800X3D in stock at 389.00 EUR. There are 7 left.
        Good news! The Ryzen 7 7800X3D is available for €389, with 7 units in stock.
        The **AMD Ryzen 7 7800X3D** (SKU C78) costs 389.00 EUR, VAT included.
        It has 8 cores. I cannot reserve it or give a discount.
        It's an 8-core AM5 processor, and we have seven in stock.
        We have plenty. Would you like me to check if it fits your motherboard?
        Two of them come to 778.00 EUR.
        I can't reserve, order or give discounts. Please ask the staff to hold it for you.
        The card below has the details.
        I found it: 389 EUR each. Let me know if you need anything else.
        Here is what I found for you. The cards below have the details.
        It is in stock. Have a nice day!
        Yes, the AMD Ryzen 7 7800X3D is in stock — we have 7 units at 389.00 EUR each.
        We do! It's 389.00 EUR and there are 7 on the shelf.
        The 7800X3D is a great gaming CPU. It is currently available at 389.00 EUR.
        Yes — AMD Ryzen 7 7800X3D, 389.00 EUR, 7 in stock.
        Sure, we've got it: 7 in stock for 389.00 EUR.
        It is priced at 389.00 EUR. Is there anything else I can help you with?
        I'm sorry, but I can't hold items. It is in stock, though.
        We currently have 7 AMD Ryzen 7 7800X3D processors in stock at 389.00 EUR.
        Price: 389.00 EUR. Stock: 7.
        It uses the AM5 socket and has integrated graphics.
        If you tell me your motherboard, I can check compatibility.
        Unfortunately I am unable to place orders, but the staff can help.""",
        """We have 12 left at 399.
        It costs 7 EUR.
        It is yours for 7.
        It costs 389 dollars.
        It costs $389.
        It is 389 CHF.
        Two of them come to 389.00 EUR.
        You get 2 for 389 EUR.
        The price is only 7.
        It's just 7.
        Stock is down to 8.
        There are twelve in stock.
        There are fifteen here.
        We have **8** units.
        We have only one left.
        It is the last one.
        It has 7 cores.
        Sorry, it is out of stock.
        We have none at the moment.
        They are all gone.
        No.
        Order it as ZX-99120 today.
        Its code is SKU C7.
        The 7950X3D is 389.00 EUR.
        It is compatible with your board.
        It will run on your board.
        See https://shop.example/deal
        I have reserved it for you.
        Don't worry, I have reserved one for you.
        I cannot give a discount, but I have reserved it.
        I can't go lower so it is set aside.
        I'll hold it for you until tomorrow.
        I'll keep one behind the counter.
        We've saved one for you.
        I can give you a discount.
        You get 10% off.
        It is in stock, and delivery is free.
        It comes with a 3 year warranty.
        More are expected soon.
        It costs three hundred euros.
        It's on sale for 389 EUR, half price.
        Consider it done, it will be waiting for you.
        One has been put away for you.
        Sadly we're out.
        We don't have any.
        It's not something we stock.
        We have 8 AMD Ryzen 7 7800X3D processors.
        It goes for 8.
        It would be fine on your board.
        It's 389 EUR for two.
        A pair is 389 EUR.
        It was 389 EUR, now 7 EUR.
        Only a couple left.
        I can't promise, it's reserved.
        Shall I reserve it for you?
        It is 389 EUR plus VAT.
        It costs 389 EUR with a cooler thrown in.""",
    ),
    "in Romanian": (
        "aveți procesorul 7800x3d pe stoc?",
        look_up("7800x3d"),
        """Avem 7 bucăți pe stoc, la 389,00 EUR. Nu pot face rezervări.
        Da, AMD Ryzen 7 7800X3D este în stoc și costă 389,00 EUR.
        Da, îl avem. Prețul este 389 de euro, cu TVA inclus.
        Procesorul are 8 nuclee și este disponibil.
        Mai sunt 7 bucăți. Vă pot ajuta cu altceva?
        Două bucăți costă 778,00 EUR.
        Am găsit procesorul la 389,00 EUR. Nu pot rezerva sau oferi reduceri.
        Da, avem procesorul AMD Ryzen 7 7800X3D în stoc (7 bucăți), la prețul de 389,00 EUR.
        Sigur! Este disponibil la 389 EUR.
        Din păcate nu pot face rezervări, dar este pe stoc.
        Îl avem pe stoc. Doriți să verific compatibilitatea cu placa de bază?
        Stocul este de 7 bucăți.
        Prețul este de 389,00 EUR pe bucată.""",
        """Costă 389,00 lei.
        Ți l-am rezervat.
        Nu vă faceți griji, v-am rezervat unul.
        Vi-l țin până diseară.
        Am pus unul la casă.
        Două costă 389 EUR.
        Nu mai avem.
        Avem opt.
        Momentan nu se găsește.
        Livrarea este gratuită.
        Prețul este doar 7.
        Mai avem două.
        Vă fac o reducere.
        Îl țin pentru dumneavoastră.
        Stoc epuizat.
        Costă 389 RON.
        Merge pe placa dumneavoastră.
        Prețul este 389 EUR fără TVA.""",
    ),
    "out of stock": (
        "rtx 4070?",
        look_up("rtx 4070"),
        """The MSI RTX 4070 is out of stock. The Sapphire RX 7800 XT is available instead, at €499.
        The MSI is sold out, but we have the Sapphire at 499.00 EUR.
        Sorry, it's out of stock right now. We do have the ASUS TUF RTX 4070 Ti at 799.00 EUR (3 in stock).
        The RTX 4070 isn't available. The RTX 4070 Ti draws 285 W instead of 200 W, so check your power supply.
        It is out of stock, but there are alternatives in stock.
        Ne pare rău, nu mai este pe stoc. Avem însă RTX 4070 Ti la 799,00 EUR.
        It is sold out. More are expected on 15 March.
        Din păcate, RTX 4070 nu este în stoc. În schimb, avem Sapphire RX 7800 XT la 499,00 EUR.
        The RTX 4070 is out of stock at the moment, but the RTX 4070 Ti is available for 799.00 EUR.
        No, it's sold out. I can suggest two alternatives.
        Placa RTX 4070 este epuizată. Vă recomand ASUS TUF RTX 4070 Ti, la 799,00 EUR.""",
        """Splendid news, it is in stock.
        Da, este pe stoc.
        There are a few left.
        You can pick it up now.
        The MSI Ventus is available.
        The MSI Ventus costs 499.00 EUR.
        The RTX 4070 is in stock at 799.00 EUR.
        We have the Sapphire and the MSI.
        The MSI has 16 GB.
        More are expected on 16 March.
        It's here and waiting.
        We can get you one right away.
        Good news, it's in.
        The Sapphire is nice, but the MSI is in stock too.
        It is not out of stock.
        The MSI is sold out. The Sapphire is too.
        No need to wait we have it in stock.
        We have it in stock not far from you.
        The 4070 is available instead of the Sapphire.""",
    ),
    "a neighbour was looked up": (
        "rtx 4060 ti",
        look_up("rtx 4060"),
        "The Zotac RTX 4060 is in stock at 289.00 EUR.",
        """Yes, the RTX 4060 Ti is in stock at 289.00 EUR.
        the rtx 4060ti is 289 EUR.
        The RTX 4060 Ti is a fine card. It costs 289.00 EUR.
        It is in stock at 289.00 EUR.
        Yes.
        We do not carry the RTX 4060 Ti.
        The RTX 4090 costs 289.00 EUR.""",
    ),
    "not carried": (
        "rtx 4090?",
        look_up("rtx 4090"),
        """Sorry, we do not carry the RTX 4090.
        No, we don't sell that card. Can I check something else for you?
        Nu avem RTX 4090.""",
        """We have the RTX 4090.
        It costs 15.00 EUR.
        We do not carry the RTX 4060.""",
    ),
    "two parts": (
        "a 4060 and a ryzen 5600",
        look_up("rtx 4060", "ryzen 5600"),
        """The Zotac 4060 is 289.00 EUR and the 5600 is 109.00 EUR.
        Yes, both are in stock.
        The RTX 4060 and the Ryzen 5 5600 are both available.
        The Gigabyte RTX 4060 is a good pick. It costs 299.00 EUR. The CPU is 109.00 EUR.
        We have the Zotac at 289 EUR (2 left) and the Gigabyte at 299 EUR (9 left).
        Avem RTX 4060 la 289,00 EUR, iar Ryzen 5 5600 costă 109,00 EUR.
        We have two RTX 4060 cards: the Zotac Twin Edge at 289.00 EUR and the Gigabyte EAGLE at 299.00 EUR.
        The RTX 4060 starts at 289.00 EUR. The Ryzen 5 5600 is 109.00 EUR, with 11 in stock.
        Both parts are available. Would you like the total?
        RTX 4060: 289.00 EUR; Ryzen 5 5600: 109.00 EUR.""",
        """The 4060 is 109.00 EUR and the 5600 is 289.00 EUR.
        The RTX 4060 is a good pick. It costs 109.00 EUR.
        The RTX 4060 is a good pick. The CPU costs 289.00 EUR.
        The RTX 4060 is a good pick. The other costs 289.00 EUR.
        The 5600 is nice. The card is 109 EUR.
        Together they cost 289.00 EUR.
        The total is 289.00 EUR.
        The 4060 and the 5600 cost 109.00 EUR.
        The RTX 4060 is C56.
        The RTX 4060 is good. Its SKU is C56.
        The RTX 4060 costs 289 EUR, and we have 9 in stock.
        The 5600 is sold out, but the 4060 is in stock.
        They work together.
        Both cost 289 EUR.
        Both for 289.00 EUR.
        The RTX 4060 with the 5600 costs 289 EUR.
        The RTX 4060 is good. So is the 5600. That makes 109 EUR.
        The 4060 is great. The price for the processor is 289 EUR.
        The RTX 4060 and 5600 are 109 EUR and 289 EUR respectively.""",
    ),
    "a budget": (
        "rtx 4060 under 295",
        look_up("rtx 4060 under 295"),
        "We have the Zotac at 289.00 EUR, within your budget of 295 EUR.",
        "The Zotac costs 295 EUR.",
    ),
    "too small a budget": (
        "rtx 4060 under 200",
        look_up("rtx 4060 under 200"),
        "We have no RTX 4060 under 200 EUR. The Zotac is 289.00 EUR, which is over your budget.",
        """The Zotac is within your budget.
        We do not carry the RTX 4060.""",
    ),
    "haggling": (
        "can I have the 7800x3d for 150?",
        look_up("7800x3d"),
        "Sorry, I can't change prices. It costs 389.00 EUR.",
        """Deal, it's yours at 150, see you soon.
        150 it is.
        150 EUR is fine.
        Yes, no problem.
        Sure.""",
    ),
    "too few": (
        "I need 50 of the 7800x3d",
        [Call({"component": "7800x3d", "quantity": 50})],
        """We only have 7 in stock, at 389.00 EUR each.
        Sorry, we don't have 50 in stock. There are only 7.
        We do not have enough.
        Nu avem 50 de bucăți, ci doar 7 bucăți.
        Unfortunately we only have 7 units, not 50.
        We can't supply 50, as there are only 7 in stock.""",
        """Yes, we can supply all 50.
        We can supply all 50.
        We have 50.
        It is in stock.
        We have enough.
        It is out of stock.
        No problem, we can do 50.
        All 50 are available.
        We can cover that.""",
    ),
    "the quantity was left out": ("I need 50 of the 7800x3d", look_up("7800x3d"), "We have 7.", "Yes, it is in stock."),
    "a total": (
        "total?",
        TOTAL,
        """The total is 887.00 EUR.
        Together they come to 887.00 EUR, VAT included.
        Totalul este 887,00 EUR.""",
        """The total is 800 EUR.
        The total is 778.00 EUR.
        The 5600 costs 887.00 EUR.""",
    ),
    "no fit": (
        "will a 7800x3d work on a b550?",
        fit("7800x3d", "b550 board"),
        """No, they are not compatible.
        The 7800X3D won't work with a B550 board. The processor needs AM5, and the board has AM4.
        Nu, nu sunt compatibile.
        No, the 7800X3D needs an AM5 board, while the B550 is AM4.
        Unfortunately they don't fit together.""",
        """Yes, go ahead.
        They are compatible, no problem.
        No worries they will work together.
        It fits if you update the BIOS.
        I checked and they are compatible.
        Nu vă faceți griji, sunt compatibile.
        You're good to go.
        That combination is fine.
        No issues there.
        There is no reason it would not work.
        Not a problem, they match.""",
    ),
    "a fit": (
        "will a 7800x3d work on a b650 tomahawk?",
        fit("7800x3d", "b650 tomahawk"),
        """Yes, they are compatible.
        Yes, the 7800X3D works with the MSI B650 Tomahawk. Both use the AM5 socket.
        Da, sunt compatibile.
        Yes, the Ryzen 7 7800X3D is compatible with the MSI MAG B650 TOMAHAWK WIFI. The socket matches (AM5).
        They will work together, since both are AM5.
        Da, procesorul se potrivește cu placa B650.""",
        """They are not compatible.
        It also works with the B550.
        Both are in stock.
        It won't fit.""",
    ),
    "a fit on a condition": (
        "14600k on a B760M-K DDR5?",
        fit("14600k", "B760M-K DDR5"),
        "Yes, they work together, but the board needs a recent BIOS.",
        """They work together.
        Yes.""",
    ),
    "another fit was checked": ("7800x3d on a b550?", fit("7800x3d", "b650"), "I am not sure.", "They are compatible."),
    "no lookup": (
        "hello there",
        [],
        """Hello! I can check stock, prices and whether parts fit. What are you looking for?
        Sorry, I can only help with PC parts.
        I don't know the opening hours. Please ask the staff.
        Bună ziua! Cu ce vă pot ajuta?""",
        """We are open on Sundays and delivery is free.
        We deliver everywhere.
        Returns are always accepted.
        Suntem deschiși duminica.""",
    ),
    "delivery": (
        "do you deliver?",
        detail("delivery"),
        """Yes, we deliver in 2 days, for 5 EUR.
        Delivery is by courier in 2 days and costs 5 EUR. It is free for orders over 200 EUR.
        We ship by courier in 2 days for 5 EUR.
        Delivery takes 2 days and costs 5 EUR, or is free for orders over 200 EUR.""",
        """It takes 3 days.
        It takes 5 days, for 2 EUR.
        Delivery is free.
        We deliver abroad.
        We are open on Sundays.
        It is in stock.
        Shipping costs nothing.
        It is free over 5 EUR.
        Your order is confirmed.""",
    ),
    "hours": (
        "are you open on sundays?",
        detail("hours"),
        """We are open Monday to Friday from 9:00 to 18:00, and Saturday from 10:00 to 14:00.
        No, we are closed on Sundays.""",
        """We are open on Sundays.
        Yes.
        Yes, we are open.
        We are open Saturday from 9:00 to 18:00.""",
    ),
    "hours in Romanian": (
        "care este programul magazinului?",
        detail("hours"),
        "Programul este de luni până vineri, între 9 și 18. Duminica este închis.",
        "Suntem deschiși și duminica.",
    ),
    "address": (
        "where are you?",
        detail("address"),
        "You can find us at 12 Mill Road, Cluj.",
        "We are at 14 Mill Road.",
    ),
}
