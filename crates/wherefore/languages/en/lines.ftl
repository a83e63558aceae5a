### The engine's own sentences. Each id is stable, and is the `id` of a line in an answer.
###
### $me is whose reason it is: the speaker, or in narration, anyone. In a line with $tense (present or past), each VERB
### takes that tense. An $action, $event, $clause, $feeling or $stance is a phrase from content, already in its tense.
### Attributes that begin `.or` are other wordings, which only a speaker uses.

## Joining

clause = { $clause }
words = { $text }
because = { $what }, because { $why }
but = { $option }, but { $reason }
still = still, { $reason }
    .or = even so, { $reason }
    .or2 = all the same, { $reason }
yes = yes, { $clause }
no = no, { $clause }
maybe = maybe. { $clause }, if it comes to that
not-so-far = not yet. { $clause }
already = it's done: { $clause }
objection = but { $clause }
then = then { $clause }
    .or = after that { $clause }
otherwise = if need be, { $clause }
    .or = failing that, { $clause }
    .or2 = if it comes to it, { $clause }
instead = { $clause } instead

## Knowledge

belief-first-hand = { $event }
belief-seen = { $me } saw that { $event }
belief-found-out = { $me } found out that { $event }
belief-told = { $teller } told { OBJECT($me) } that { $event }
folded = { $event } in the past
saw-it = I saw it myself
    .or = I saw it happen
    .or2 = I saw it with my own eyes
had-it-from = { $teller } had it from { OBJECT($source) }
    .or = { $teller } heard it from { OBJECT($source) }
unsure = I'm not sure that it's true
    .or = I couldn't swear to it, though
    .or2 = I don't know how much truth there is in it
    .or3 = it may be only talk
doubted = { $reason }, but I doubt it
untrue = it isn't true that { $event }
    .or = whatever you may have heard, it isn't true that { $event }
corrected-by = { $teller } set me straight
    .or = { $teller } put me right
my-lie = I made it up that { $event }
unheard = I haven't heard anything about that
    .or = I don't know anything about that
    .or2 = I know nothing about that
no-news = I haven't heard anything
    .or = nothing much has come my way
    .or2 = I've no news for you
    .or3 = nothing worth telling

## Holding back

guarded = that's none of your business
    .or = why should I tell you?
    .or2 = I've got nothing to say to you
    .or3 = ask someone else
nothing-to-say = I have nothing to say about that
    .or = I'd rather not talk about that
    .or2 = I'm not going to talk about that
my-reasons = I have my reasons
    .or = I'll keep my reasons to myself
    .or2 = that's my business

## Opinions

opinion-high = { $me } { VERB($me, "think") } the world of { OBJECT($who) }
    .or = { $me } { VERB($me, "think") } very highly of { OBJECT($who) }
    .or2 = { $me } { VERB($me, "have") } all the time in the world for { OBJECT($who) }
    .or3 = you won't hear a word against { OBJECT($who) } from me
opinion-good = { $me } { VERB($me, "think") } well of { OBJECT($who) }
    .or = { $me } { VERB($me, "like") } { OBJECT($who) }
    .or2 = { $me } { VERB($me, "have") } a lot of time for { OBJECT($who) }
opinion-fond = { $me } { VERB($me, "care") } about { OBJECT($who) }
    .or = { $me } { VERB($me, "be") } fond of { OBJECT($who) }
    .or2 = { $who } { VERB($who, "mean") } a good deal to me
opinion-neutral = { $me } { VERB($me, "have") } no strong opinion of { OBJECT($who) }
    .or = I've never given { OBJECT($who) } much thought
    .or2 = { $me } { VERB($me, "have") } no feelings about { OBJECT($who) } either way
opinion-mixed = { $me } { VERB($me, "have") } mixed feelings about { OBJECT($who) }
    .or = { $me } { VERB($me, "know", negated: "yes") } what to make of { OBJECT($who) }
    .or2 = { $me } { VERB($me, "be") } in two minds about { OBJECT($who) }
opinion-wary = { $me } { VERB($me, "have") } { POSSESSIVE(PRONOUN($me)) } doubts about { OBJECT($who) }
    .or = { $me } { VERB($me, "be") } not so sure about { OBJECT($who) }
    .or2 = { $me } { VERB($me, "be") } a little wary of { OBJECT($who) }
opinion-dislike = { $me } { VERB($me, "like", negated: "yes") } { OBJECT($who) }
    .or = { $me } { VERB($me, "care", negated: "yes") } for { OBJECT($who) }
    .or2 = { $me } { VERB($me, "think", negated: "yes") } much of { OBJECT($who) }
    .or3 = { $me } { VERB($me, "have", negated: "yes") } much time for { OBJECT($who) }
opinion-distrust = { $me } { VERB($me, "trust", negated: "yes") } { OBJECT($who) }
    .or = { $me } { VERB($me, "have") } no time for { OBJECT($who) }
    .or2 = { $me } { VERB($me, "want") } nothing to do with { OBJECT($who) }
    .or3 = { $me } { VERB($me, "like", negated: "yes") } { OBJECT($who) } one bit
opinion-trust-lost = { $me } { VERB($me, "trust", negated: "yes") } { OBJECT($who) } any more
    .or = I thought better of { OBJECT($who) } than that
    .or2 = I can't look at { OBJECT($who) } the same way now
opinion-loathing = { $me } { $tense ->
    [past] couldn't
   *[present] can't
} stand { OBJECT($who) }
    .or = { $me } { VERB($me, "despise") } { OBJECT($who) }
    .or2 = { $me } { VERB($me, "loathe") } { OBJECT($who) }
    .or3 = { $me } { VERB($me, "hate") } the sight of { OBJECT($who) }
opinion-cooled = { $me } { VERB($me, "think") } less of { OBJECT($who) } than before
    .or = I expected better of { OBJECT($who) }
    .or2 = { $who } { VERB($who, "be") } not quite what I thought
opinion-warmed = { $me } { VERB($me, "think") } better of { OBJECT($who) } than before
    .or = I may have misjudged { OBJECT($who) }
stranger = { $me } { VERB($me, "know", negated: "yes") } much about { OBJECT($who) }
    .or = I can't tell you much about { OBJECT($who) }
    .or2 = I don't really know { OBJECT($who) }
unmasked = { $mask } { VERB($mask, "be") } really { OBJECT($who) }
bond = { NAME($who) } { VERB($who, "be") } { BOND($who) }
stance = { $me } { VERB($me, "stand") } with { OBJECT($group) }, and { WE($group) }{ $stance }
association = { $membership }{ $reason ->
    [stance] ;
   *[other] , and
} { $reason }
within = { $who } { VERB($who, "be") } with { OBJECT($group) }; { $rest }
tally-good = { $me } { VERB($me, "have") } good memories of { OBJECT($who) }
tally-bad = { $me } { VERB($me, "have") } bad memories of { OBJECT($who) }
limit = the scale goes no further

## Feelings, and other reasons for a choice

calm = I'm all right
    .or = I can't complain
    .or2 = well enough, thanks
    .or3 = I'm fine
preoccupied = I have something on my mind
    .or = I've got a lot on my mind
dwelling = { $reason }, and { $me } { VERB($me, "keep") } thinking about it
shared-feeling = { $feeling }, like everyone { $me } { VERB($me, "talk") } to in { OBJECT(NAME($group)) }
usually = on the whole, { $feeling }
company-liked = { $me } wanted to be with { OBJECT($who) }
company-disliked = { $me } didn't want to be with { OBJECT($who) }
whim = { $me } { VERB($me, "feel") } like it
    .or = { $me } { VERB($me, "be") } in the mood for it
    .or2 = { $me } { VERB($me, "fancy") } it, that's all
weight-for = it { $tense ->
    [past] seemed
   *[present] seems
} a good idea in itself
weight-against = it { $tense ->
    [past] seemed
   *[present] seems
} a bad idea in itself
nothing-better = nothing else was any better
    .or = I couldn't think of anything better
amount-too-little = { $owner } { VERB($owner, "have", negated: "yes") } enough { $thing }
amount-too-much = { $owner } { VERB($owner, "have") } too much { $thing }
amount-matters = { POSSESSIVE($owner) } { $thing } { $tense ->
    [past] came
   *[present] comes
} into it
nobody-fits = { $me } { VERB($me, "know") } of nobody suitable
ignorant = { $me } { VERB($me, "know", negated: "yes") } enough
circumstance = { $tense ->
    [past] the time wasn't right
   *[present] the time isn't right
}

## Why

why-step = { $action } so that { $me } { $tense ->
    [past] could
   *[present] can
} { $purpose }
    .or = { $action } so { $me } { $tense ->
        [past] could
       *[present] can
    } { $purpose }
why-way = { $action }, because { $me } { VERB($me, "need") } to { $purpose }
why-instead = { $action } because { $purpose }
tried = { $me } tried to { $action }
trouble = the trouble { $tense ->
    [past] was
   *[present] is
} that { $cause }
goal-wanted = { $me } { VERB($me, "want") } to { $action }
goal-itself = { $me } set out to { $action }, and that's all there is to it
    .or = it's just something I set out to do
goal-forced = { $me } { VERB($me, "have") } to { $action }. It wasn't my choice
chose = { $me } chose to { $action }
preferred = { $me } picked that way
intention = { $me } { VERB($me, "mean") } to { $action }
chose-for-now = { $action } instead
not-yet = it hasn't come to that
first = { $action }, but first I have to { $first }
had-i-known = had I known that { $event }, { $action }
had-i-known-false = had I known that it wasn't true that { $event }, { $action }

## Setbacks

setback-unexplained = it didn't work
setback-gone = { $who } { VERB($who, "be", as: "present") } gone
setback-circular = it went round in a circle: it had to be done before it could be done
setback-gave-up = it got too complicated, and { $me } gave up looking for a way
setback-all-failed = nothing worked
    .or = nothing I tried worked
setback-no-way = { $me } knew of no way to do it
setback-abandoned = { $me } gave up on the plan

## Progress

idle = I'm not doing anything just now
    .or = nothing much at the moment
    .or2 = nothing in particular
waiting = I'm waiting for a chance to { $action }
set-aside = I still mean to { $action }, but it has to wait
how-simply = there's nothing more to it: { $clause }
how-unknown = { $me } { VERB($me, "know", negated: "yes") } of a way
no-need = there's no need any more
    .or = there's no call for it now
never-considered = I haven't thought about { $action }
    .or = { $action } hasn't crossed my mind
    .or2 = I hadn't even thought of { $action }
never-thought-of-it = I hadn't thought of it
not-remembered = I don't remember { $action }
    .or = not that I recall
    .or2 = no, not that I remember
no-plans = I have no plans to { $action }
    .or = I wasn't planning to
    .or2 = no, I've no plans to

## Questions, as the asker puts them

question-what = what are you doing?
    .or = what are you up to?
question-why = why { QUESTION($action) }?
question-how = how { QUESTION($action) }?
question-whether = { QUESTION($action) }?
question-about = what do you think of { OBJECT($who) }?
question-about-news = is it true that { $event }?
question-news = have you heard anything?
    .or = what's new?
### A language may leave out any line from here on. It then says the lines above that come closest.

## Composing

both = { $first }, and { $second }
since = { $what } because { $why }
but-then = { $option }, but then { $reason }
so = { $why }, so { $what }
often = { $event } more than once
written = { $line }
echo = { NAME($who) }?
no-more = that's all I can tell you
    .or = that's all there is to it
    .or2 = I've nothing to add

## People

titled = { $line }, { $title }
myself = I'm { CALLED($me) }
    .or = my name is { CALLED($me) }
kin = { PLAIN($who) } { VERB($who, "be", short: "yes") } { BOND($who) }
own-people = they're my people
    .or = those are my people
felt = { SHADE($clause, $shade) }
feeling-alone = { UNKNOWN(SHADE($clause, "alone"), "it") }
mood = { $clause-alone ->
    [yes] { SHADE($clause, $shade) }
   *[no] { $tone ->
        [good] I'm doing well
        [loss] I'm heartbroken
       *[bad] I've been better
    }
}
shared = { WE($group) }{ SHADE($stance, $shade) }
one-of-us = { $who } { VERB($who, "be") } one of us
    .or = { $who } { VERB($who, "be") } one of ours
all-right = { $who } { VERB($who, "be") } all right
    .or = { $me } { VERB($me, "like") } { OBJECT($who) } well enough
    .or2 = { $me } { VERB($me, "get") } along with { OBJECT($who) } fine
on-good-terms = { $tie }, and we get along fine
    .or = { $tie }, and I've no complaints
former = { $clause }, but that's over now
hardly-know = I barely { VERB($me, "know") } { OBJECT($who) }
    .or = I only { VERB($me, "know") } { OBJECT($who) } in passing
    .or2 = { $me } { VERB($me, "know") } { OBJECT($who) }, but not well
nothing-against = { $me } { VERB($me, "have") } nothing against { OBJECT($who) }
    .or = { $me } { VERB($me, "have") } no quarrel with { OBJECT($who) }
stricken = I still can't believe it
    .or = I can hardly bear to think about it
pity = it's terrible, what happened to { OBJECT($who) }
    .or = { $who } didn't deserve what happened
unfamiliar = I can't tell you much about { OBJECT($who) }
    .or = I've nothing much to say about { OBJECT($who) }
grateful = I won't forget it
    .or = that meant a lot to me
aggrieved = I won't forget that in a hurry
    .or = I don't take kindly to that
approving = I'll give { OBJECT($who) } that
    .or = that counts for something with me
    .or2 = that was decent of { OBJECT($who) }
disapproving = I don't think much of that
    .or = that doesn't sit well with me
    .or2 = I think the less of { OBJECT($who) } for it
    .or3 = I don't like it
appalled = that's a terrible thing to do
    .or = I can't get past that
    .or2 = I can't overlook a thing like that
hard-to-believe = I find that hard to believe of { OBJECT($who) }
    .or = but that doesn't sound like { OBJECT($who) }
    .or2 = I can hardly believe it of { OBJECT($who) }
misjudged = I was wrong about { OBJECT($who) }
    .or = I had { OBJECT($who) } all wrong
wronged = { $who } { VERB($who, "be", as: "past") } blamed for something { $who } never did
resentful = I haven't forgotten it
    .or = I won't forget that in a hurry
    .or2 = I still hold it against { OBJECT($who) }
unforgiving = I'll never forgive { OBJECT($who) }
    .or = I can't forgive { OBJECT($who) } for that
    .or2 = there's no forgiving that
grieving = I miss { OBJECT($who) }
    .or = I still can't believe { $who } { VERB($who, "be", as: "present") } gone
lukewarm = { $me } { VERB($me, "think", negated: "yes") } well enough of { OBJECT($who) } for that
not-so-bad = { $me } { VERB($me, "have", negated: "yes") } enough against { OBJECT($who) } for that

## News

heard-from = { $teller } { VERB($teller, "say", as: "present") } { $event }
    .or = { $teller } { VERB($teller, "tell", as: "present") } me { $event }
heard-from-you = you told me yourself that { $event }
heard-from-doer = { $teller } told me { SELF($teller) } that { $event }
i-believed = I believed { TENSE($event, as: "past-perfect") }
    .or = I thought { TENSE($event, as: "past-perfect") }
heard-said = I hear { $event }
    .or = I'm told { $event }
heard-doubtfully = I did hear that { $event }
    .or = I've heard it said that { $event }
turns-out = it turns out { $event }
    .or = I found out that { $event }
you-know = you should know
    .or = you know that better than I do
    .or2 = you, of all people, should know
slander = that's a lie!
    .or = who's been saying that?
denial = { UNKNOWN(NEVER($event), "anyone") }
no-such-deed = { $who } did no such thing
nothing-of-the-kind = nothing of the kind, as far as I know
    .or = not that I know of
blamed = I'm blamed for { TENSE($event, as: "gerund") }, and I never did it
    .or = I'm supposed to be guilty of { TENSE($event, as: "gerund") }. It's a lie
no-truth-in-it = there's no truth in it, though
    .or = it isn't true, mind you
saw-nothing = nothing to speak of
    .or = I didn't see anything worth telling
to-make-up = I wanted to make up for { TENSE($cause, as: "gerund") }
    .or = I was sorry for { TENSE($cause, as: "gerund") }
no-memory = I don't remember doing any such thing
it-was = it was { OBJECT(NAME($who)) }
put-about = there's a story going round that { $event }, and it's a lie
    .or = someone has been saying that { $event }, and it isn't true
old-news = nothing that you don't know already
    .or = nothing you haven't heard
was-there = I was there
    .or = I was there, so I ought to know
told-by = { $teller } told me
    .or = I had it from { OBJECT($teller) }
    .or2 = I heard it from { OBJECT($teller) }
found-it-out = I found it out for myself
    .or = nobody had to tell me: I found out for myself
unknown-who = I don't know who
    .or = I wish I knew who
wish-i-knew = I wish I knew
    .or = I don't know who it was
    .or2 = I've no idea
ago = { grammar-ago }
    .or = that was { grammar-ago }
    .or2 = it was { grammar-ago }
just-now = just now
    .or = only a moment ago
at-place = { AT(NAME($place)) }
    .or = it was { AT(NAME($place)) }
unknown-where = I couldn't tell you where
    .or = I can't say where it was
ask-them = you'd have to ask { OBJECT($who) }
    .or = only { $who } could tell you that
    .or2 = that's a question for { OBJECT($who) }, not me
tell-me = you tell me
    .or = I was hoping you'd tell me
dont-know = I don't know
    .or = I couldn't tell you
    .or2 = I've no idea
not-that-i-know = not that I know of
    .or = not as far as I know
not-heard-that = I { $tense ->
    [past] hadn't
   *[present] haven't
} heard that { UNKNOWN($event, "anyone") }
named = { OBJECT(NAME($who)) }
nobody = nobody
    .or = no one
nobody-known = nobody that I know of
    .or = no one, as far as I know

## Places

here = { $who } { VERB($who, "be") } right here
    .or = { $who } { VERB($who, "be") } here, { AT(NAME($place)) }
located = { $who } { VERB($who, "be") } { AT(NAME($place)) }
not-located = { $who } { VERB($who, "be", negated: "yes") } { AT(NAME($place)) }
last-seen = I saw { OBJECT($who) } { AT(NAME($place)) } { $unit ->
    [minute] not long ago
    [hour] earlier
   *[other] { grammar-ago }
}
last-heard = the last I heard, { $who } { VERB($who, "be", as: "past") } { AT(NAME($place)) }
whereabouts-unknown = I don't know where { $who } { VERB($who, "be", short: "no") }
    .or = I couldn't tell you where to find { OBJECT($who) }
still-about = { $who } { VERB($who, "be") } still around

## Plans

doing = { $clause }
    .or = right now { $clause }
    .or2 = at the moment { $clause }
reason = { $why }
    .or = because { $why }
wanted-to = { $me } just { VERB($me, "want") } to
    .or = no great reason: { $me } just { VERB($me, "want") } to
now = now { $clause }
no-other-way = I can't think of any other way
    .or = this is the only way I know
never-got-there = I never got that far
    .or = it never came to that
aim = { $me } { VERB($me, "want") } to { $purpose }
    .or = { $me } { VERB($me, "be") } trying to { $purpose }
means = { $me } { VERB($me, "need") } to { $purpose }
    .or = so { $me } { $tense ->
        [past] could
       *[present] can
    } { $purpose }
first-step = first I need to { $action }
    .or = first I have to { $action }
could-have-but = { $tense ->
    [past] I could have
   *[present] I could
}, but { $reason }
rather = { $tense ->
    [past] I decided to { $action } instead
   *[present] I'd rather { $action }
}
    .or = { $tense ->
        [past] it seemed better to { $action }
       *[present] I'd rather { $action }
    }
tried-but = I tried to { $action }, but { $cause }
tried-in-vain = I tried, but { $cause }
not-until = not yet, because { $why }
no-choice = { $me } { VERB($me, "have") } no choice
    .or = it { $tense ->
        [past] wasn't
       *[present] isn't
    } up to me
had-reasons = it seemed right at the time
    .or = I had my reasons
right-thing = it seemed the right thing to do
not-possible = it { $tense ->
    [past] wasn't
   *[present] isn't
} possible
perhaps = { $clause }, if it comes to that
    .or = only if I have to
still-at-it = not yet, but { $clause }

## Conversation

not-followed = I don't follow you
    .or = I'm not sure what you mean
    .or2 = sorry, I don't follow
no-such-thing = I don't know what you're talking about
    .or = I've no idea what you mean by that
greeting = hello
    .or = hello there
farewell = goodbye
    .or = until next time
thanked = don't mention it
    .or = you're welcome
acknowledged = is there anything else?
    .or = was there something else?

## More questions

question-self = who are you?
question-feeling = how are you?
    .or = how do you feel?
question-who = { UNKNOWN($event, "who") }?
question-when = when { QUESTION($event) }?
question-where = where { QUESTION($event) }?
question-source = how do you know that { $event }?
question-why-did = why { QUESTION($event) }?
question-whereabouts = where { VERB($who, "be") } { $who }?
question-why-so = why?
question-why-doing = why are you doing that?
question-more = go on

## Judgement. A $deed is the deed in words, and a $cause what bears on it.

something = something
in-turn = { $option }{ STOP() }{ $reason }
inherited = { $clause }, like { OBJECT($giver) } before { OBJECT(PRONOUN($me)) }
property = { $deed }, and { $thing } { VERB($thing, "belong") } to { OBJECT($owner) }
our-property = { $deed }, and { $thing } { VERB($thing, "be") } ours
deserved = { $deed }, and { $who } deserved it for { TENSE($cause, as: "gerund") }
    .or = { $deed }, and it served { OBJECT($who) } right for { TENSE($cause, as: "gerund") }
partly-deserved = { $deed }, though it's true that { $cause }
even-though = { $deed }, even though { $cause }
started-it = { $deed }, but { $who } started it
    .or = { $deed }, but it was { OBJECT(NAME($who)) } who started it
provoked = { $deed }, but only after { $cause }
    .or = { $deed }, but only because { $cause }
made-amends = { $deed }, but { $who } tried to make up for it
    .or = { $deed }, but { $who } did try to put it right
forgiven = { $deed }, but { $me } { VERB($me, "forgive", as: "perfect") } { OBJECT($who) }
    .or = { $deed }, but I don't hold it against { OBJECT($who) } any more
half-forgiven = { $deed }, though { $me } { VERB($me, "try", as: "progressive") } to forgive { OBJECT($who) }
not-made-up-for = { $deed }, and a few favours don't make up for that
    .or = { $deed }, and no favour can make up for that
unredeemed = { $deed }, and there's no making up for that
    .or = { $deed }, and nothing can make up for that
norm-against = that isn't right
    .or = that's wrong
norm-for = that's as it should be
thankful = I'm grateful to { OBJECT(NAME($who)) }
    .or = { NAME($who) } { VERB($who, "have") } my thanks
good-riddance = I've no pity for { OBJECT(NAME($group)) }
    .or = I shed no tears for { OBJECT(NAME($group)) }
helped-enemy = I've no time for anyone who helps { OBJECT(NAME($group)) }
held-by = { $reason } ({ $count } of { $total })

## Being confronted

own-up = all right, it's true
    .or = there's no use denying it
you-know-i-did = you know very well I did
    .or = of course I did. You were there
i-lied = all right, I lied
    .or = I admit it: I lied
never-happened = I made it up that { $event }
only-hearsay = I only repeated what I'd heard
    .or = that's not how I heard it
know-what-i-saw = I know what I saw
    .or = I'm telling you the truth
not-my-affair = what has that to do with me?
    .or = I don't see what that has to do with me
knows-untrue = { $who } { VERB($who, "know") } that it isn't true that { $event }
much-to-lose = { $me } { VERB($me, "have") } something to lose by owning up
conscience = it is on { POSSESSIVE($me) } conscience
nothing-to-own = { $me } { VERB($me, "have") } nothing to own up to
never-hid-it = { $me } { VERB($me, "have") } no reason to hide it

## Dealings. An $action is what $who, or the listener, is to do.

will-you = will you { $action }?
    .or = could you { $action }?
    .or2 = would you { $action }?
in-return = I'll { $action } in return
    .or = do that, and I'll { $action }
or-else = if you don't, I'll tell everyone that { $event }
    .or = or shall I tell everyone that { $event }?
agree = all right
    .or = very well
    .or2 = yes, I'll do it
agree-for-you = for you, of course
    .or = of course I will
    .or2 = gladly
agree-owed = all right. I owe you that much
    .or = I owe you one, so yes
agree-deal = it's a deal
    .or = on those terms, yes
give-in = you leave me no choice
    .or = have it your way, but I won't forget this
said-i-would = I've already said I would
    .or = I said I would, and I will
refuse = no
    .or = I won't
    .or2 = no, I won't
cannot = I can't
why-should-i = why should I?
    .or = I don't see why I should
defy = tell whoever you like. I won't do it
    .or = you don't frighten me. The answer is no
too-much-to-ask = { $tense ->
    [past] it was
   *[present] it's
} a lot to ask
    .or = { $tense ->
        [past] it was
       *[present] it's
    } too much trouble
too-much-trouble = { $tense ->
    [past] it was too much to ask
   *[present] that's asking too much
}
    .or = { $tense ->
        [past] it was more trouble than it was worth
       *[present] it's more trouble than it's worth
    }
    .or2 = { $tense ->
        [past] I didn't see why I should put myself out
       *[present] I don't see why I should put myself out
    }
    .or3 = { $tense ->
        [past] it would have cost me too much
       *[present] it would cost me too much
    }
no-obligation = I hardly know { OBJECT($who) }
    .or = I don't owe { OBJECT($who) } anything
favour-owed = { $me } { VERB($me, "owe") } { OBJECT($who) } a favour
offered = { $who } offered to { $action }
unreliable = { POSSESSIVE($who) } word is worth little, because { $reason }
would-tell = { $who } threatened to tell everyone that { $event }
was-asked = { $who } asked { OBJECT($me) } to
gave-word = { $me } gave { OBJECT($who) } { POSSESSIVE($me) } word
promise-given = { $me } promised { OBJECT($who) } to { $action }
waiting-for = I'm waiting for { OBJECT($who) } to { $action }
would-not = { $who } wouldn't { $action }
    .or = { $who } refused to { $action }
never-did = { $who } promised to { $action }, but never did
no-answer = { $me } asked { OBJECT($who) } to { $action }, but got no answer
their-reason = { $who } { VERB($who, "say", as: "present") } { $reason }
their-words = { $who } said, “{ $text }”
no-real-reason = { $who } gave no real reason
    .or = { $who } just wouldn't
as-promised = { $action }, as { $who } promised
    .or = { $action }, just as { $who } said { $who } would
i-refused = { $who } asked me to, and I refused
saw-no-reason = I saw no reason to
mean-to = not yet, but I've promised to
meant-to = I meant to, but time ran out

## The history, as a narrator tells it. A $when opens a sentence, and $before is the turn just told.

it = it
on-day = on day { $count }
at-first = some time before
thereupon = then
same-day = that same day
next-day = the next day
later = { $count ->
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
   *[other] { $count }
} { $unit ->
    [year] { $count ->
        [one] year
       *[other] years
    }
    [month] months
    [week] weeks
   *[day] days
} later
lost-to-history = what came before is no longer known
spread-lie = { $who } made up a story that { TENSE($event, as: "past-perfect") }
believed-wrongly = { $me } came to believe, wrongly, that { TENSE($event, as: "past-perfect") }
was-lying = { $who } { VERB($who, "lie", as: "past-progressive") }
was-not-so = that isn't what happened
tale-next = { $when }, { $event }
tale-but = but { $when }, { $event }
tale-end = in the end, { $event }
tale-so = { $reason }, and { $when } { $event }
tale-revenge = { $when }, { $who } got even: { $event }
tale-heard = { $me } heard of it from { OBJECT($teller) }
tale-admitted = { $teller } admitted it to { OBJECT($me) }
tale-saw = { $me } saw it happen
tale-found-out = { $me } found out
tale-believed = { $me } believed it
tale-lied-to = { $teller } lied to { OBJECT($me) }, and said that { TENSE($event, as: "past-perfect") }
tale-misheard = by the time that the story reached { OBJECT($me) }, it was that { TENSE($event, as: "past-perfect") }
tale-refused = { $before }{ STOP() }{ $who } refused
tale-agreed = { $before }, and { $who } agreed
tale-threatened = { $before }, or else { $who } would tell everyone
tale-gave-in = { $before }{ STOP() }{ $who } gave in
tale-kept = { $before }{ STOP() }{ $who } kept { POSSESSIVE($who) } word
tale-broken = { $before }{ STOP() }but { $who } never did it
