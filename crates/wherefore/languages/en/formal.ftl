### The formal voice: whole sentences, and no contractions.

still = nevertheless, { $reason }
    .or = that said, { $reason }
otherwise = should it prove necessary, { $clause }
doing = at present { $clause }
    .or = { $clause }
saw-it = I saw it myself
    .or = I witnessed it myself
was-there = I was present at the time
unsure = I cannot vouch for it, however
unheard = I know nothing of the matter
    .or = I have heard nothing of that
no-news = I have nothing to report
    .or = nothing of note has reached me
old-news = I have heard nothing that you do not already know
guarded = that is no concern of yours
    .or = I see no reason to discuss it with you
nothing-to-say = I would prefer not to discuss it
my-reasons = my reasons are my own
no-more = I have nothing further to add
opinion-high = { $me } { VERB($me, "hold") } { OBJECT($who) } in the highest regard
    .or = { $me } { VERB($me, "have") } the greatest respect for { OBJECT($who) }
opinion-good = { $me } { VERB($me, "think") } highly of { OBJECT($who) }
    .or = { $me } { VERB($me, "hold") } { OBJECT($who) } in some regard
opinion-neutral = I have formed no particular view of { OBJECT($who) }
opinion-mixed = I hardly know what to think of { OBJECT($who) }
opinion-wary = { $me } { VERB($me, "have") } certain reservations about { OBJECT($who) }
opinion-dislike = { $me } { VERB($me, "have") } little regard for { OBJECT($who) }
    .or = { $me } { VERB($me, "care", negated: "yes") } for { OBJECT($who) }
opinion-distrust = { $me } { VERB($me, "have") } a very low opinion of { OBJECT($who) }
    .or = { $me } { VERB($me, "want") } no dealings with { OBJECT($who) }
opinion-loathing = { $me } { VERB($me, "detest") } { OBJECT($who) }
    .or = { $me } { VERB($me, "have") } nothing but contempt for { OBJECT($who) }
stranger = I know very little of { OBJECT($who) }
all-right = { $me } { VERB($me, "find") } { OBJECT($who) } agreeable enough
    .or = { $me } { VERB($me, "have") } no complaint to make of { OBJECT($who) }
hardly-know = { $me } { VERB($me, "know") } { OBJECT($who) } only slightly
grateful = I am most grateful
    .or = I shall not forget it
resentful = I have not forgotten it
unforgiving = that is unforgivable
    .or = I shall never forgive it
grieving = I feel the loss deeply
myself = I am { CALLED($me) }
calm = I am quite well, thank you
    .or = I have no complaints
heard-from = { $teller } { VERB($teller, "tell", as: "present") } me that { $event }
    .or = I understand from { OBJECT($teller) } that { $event }
heard-said = I am told that { $event }
    .or = I understand that { $event }
heard-doubtfully = I have heard it said that { $event }
you-know = you are better placed to know than I am
slander = that is a slander!
    .or = that is quite false!
put-about = it is being said that { $event }, which is quite false
told-by = I was informed by { OBJECT($teller) }
    .or = I have it from { OBJECT($teller) }
found-it-out = I discovered it for myself
unknown-who = I do not know who
ago = it was { grammar-ago }
at-place = it took place { AT(NAME($place)) }
ask-them = you would have to put that question to { OBJECT($who) }
dont-know = I am afraid I do not know
    .or = I could not say
not-that-i-know = not to my knowledge
idle = I am not occupied at present
whim = it { $tense ->
    [past] suited
   *[present] suits
} me
not-followed = I am afraid I do not follow
    .or = I do not take your meaning
no-such-thing = I do not know to what you refer
greeting = good day to you
farewell = I wish you a good day
thanked = not at all
acknowledged = will there be anything else?

phrase-a-be-friends-with-b =
    .plain = { $a } count { $b } as a friend
    .strong = { $b } be a valued friend
phrase-a-be-angry-with-b =
    .mild = { $a } be somewhat displeased with { $b }
    .plain = { $a } be most displeased with { $b }
    .strong = { $a } be exceedingly angry with { $b }
phrase-a-dislike-b =
    .plain = { $a } have little liking for { $b }

grammar-register =
    I'm > I am
    I've > I have
    I'll > I shall
    I'd > I would
    you're > you are
    you've > you have
    you'll > you will
    we're > we are
    we've > we have
    we'll > we will
    they're > they are
    they've > they have
    they'll > they will
    you'd > you would
    he's > he is
    he'll > he will
    she's > she is
    she'll > she will
    it's > it is
    it'll > it will
    that's > that is
    there's > there is
    can't > cannot
    won't > will not
    isn't > is not
    aren't > are not
    wasn't > was not
    weren't > were not
    don't > do not
    doesn't > does not
    didn't > did not
    haven't > have not
    hasn't > has not
    hadn't > had not
    couldn't > could not
    wouldn't > would not
aggrieved = I shall not forget it
approving = it does { OBJECT($who) } credit
disapproving = it does { OBJECT($who) } no credit
    .or = I cannot approve
hard-to-believe = I find it hard to credit
too-much-trouble = { $tense ->
    [past] it was more than I was prepared to do
   *[present] it is more than I am prepared to do
}
    .or = { $tense ->
        [past] it was not a reasonable request
       *[present] you ask too much
    }
appalled = it is inexcusable
    .or = I can scarcely overlook that
