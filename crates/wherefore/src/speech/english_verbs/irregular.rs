//! English verbs that break the rules. Where there are several forms, the one most often spoken is given.

/// The lemma, the past and, if it differs, the past participle.
pub(super) const IRREGULAR: &str = "\
    awake awoke awoken, be was been, bear bore borne, beat beat beaten, begin began begun, bend bent, bet bet, \
    bid bid, bind bound, bite bit bitten, bleed bled, blow blew blown, break broke broken, breed bred, \
    bring brought, build built, burst burst, buy bought, cast cast, catch caught, choose chose chosen, cling clung, \
    come came come, cost cost, creep crept, cut cut, deal dealt, dig dug, do did done, draw drew drawn, \
    drink drank drunk, drive drove driven, dwell dwelt, eat ate eaten, fall fell fallen, feed fed, feel felt, \
    fight fought, find found, flee fled, fling flung, fly flew flown, forbid forbade forbidden, \
    forget forgot forgotten, beget begot begotten, forsake forsook forsaken, freeze froze frozen, get got, \
    give gave given, go went gone, grind ground, grow grew grown, hang hung, have had, hear heard, hew hewed hewn, \
    hide hid hidden, hit hit, hold held, hurt hurt, keep kept, kneel knelt, know knew known, lay laid, lead led, \
    leave left, lend lent, let let, light lit, lose lost, make made, mean meant, meet met, pay paid, put put, \
    quit quit, read read, rend rent, rid rid, ride rode ridden, ring rang rung, rise rose risen, arise arose arisen, \
    run ran run, say said, see saw seen, seek sought, beseech besought, sell sold, send sent, set set, \
    sew sewed sewn, shake shook shaken, shed shed, shine shone, shoe shod, shoot shot, show showed shown, \
    shrink shrank shrunk, shut shut, sing sang sung, sink sank sunk, sit sat, slay slew slain, sleep slept, \
    slide slid, sling slung, slink slunk, slit slit, smite smote smitten, sneak snuck, sow sowed sown, \
    speak spoke spoken, speed sped, spend spent, spin spun, spit spat, split split, spread spread, \
    spring sprang sprung, stand stood, steal stole stolen, stick stuck, sting stung, stink stank stunk, \
    strew strewed strewn, stride strode stridden, strike struck, string strung, strive strove striven, \
    swear swore sworn, sweep swept, swell swelled swollen, swim swam swum, swing swung, take took taken, \
    partake partook partaken, teach taught, tear tore torn, tell told, think thought, throw threw thrown, \
    thrust thrust, tread trod trodden, underlie underlay underlain, wake woke woken, wear wore worn, \
    weave wove woven, weep wept, win won, wind wound, wring wrung, write wrote written";

/// A verb with one of these before an irregular stem inflects like the stem: overtook, misunderstood.
pub(super) const PREFIXES: &str = "\
    back baby be broad brow by counter cross down eaves fore for gain ham hand in inter mis off out over pre proof \
    re side sleep spell spot type under un up way with";

/// These only look like a prefix and an irregular stem.
pub(super) const FALSELY_PREFIXED: &str = "behave misbehave belay relay retread";

/// Longer verbs that double their last consonant, mostly because the last syllable is stressed.
pub(super) const DOUBLING: &str = "\
    abet abhor acquit admit allot annul begin commit compel concur confer control debug defer demur deter dispel \
    embed emit enrol entrap equip excel expel extol forget beget forbid format handicap impel incur infer kidnap \
    occur omit outfit patrol permit prefer program propel rebel rebut recap recur refer regret remit repel submit \
    transfer transmit worship zigzag bullshit hobnob leapfrog sandbag bootleg backstab eavesdrop";

/// Stems that keep doubling behind a prefix, though many words merely end like them.
pub(super) const DOUBLING_STEMS: &str = "\
    bar cap chat clog dim drop fit grip gun jam knit knot lap log man map pin plan plot plug rig ship skip slip \
    snap step stop strap strip tag top trap wed wit wrap zip";
