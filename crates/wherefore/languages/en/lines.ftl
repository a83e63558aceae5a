### The engine's own sentences. Each id is stable, and is the `id` of a line in an answer.
###
### $me is whose reason it is: the speaker, or in narration, anyone. In a line with $tense (present or past), each VERB
### takes that tense. An $action, $event, $clause, $feeling or $stance is a phrase from content, already in its tense.

## Joining

clause = { $clause }
words = { $text }
because = { $what }, because { $why }
but = { $option }, but { $reason }
still = still, { $reason }
yes = yes, { $clause }
no = no, { $clause }
maybe = maybe. { $clause }, if it comes to that
not-so-far = not yet. { $clause }
already = it's done: { $clause }
objection = but { $clause }
then = then { $clause }
otherwise = if need be, { $clause }
instead = { $clause } instead

## Knowledge

belief-first-hand = { $event }
belief-seen = { $me } saw that { $event }
belief-found-out = { $me } found out that { $event }
belief-told = { $teller } told { OBJECT($me) } that { $event }
folded = { $event } in the past
saw-it = I saw it myself
had-it-from = { $teller } had it from { OBJECT($source) }
unsure = I'm not sure that it's true
doubted = { $reason }, but I doubt it
untrue = it isn't true that { $event }
corrected-by = { $teller } set me straight
my-lie = I made it up that { $event }
unheard = I haven't heard anything about that
no-news = I haven't heard anything

## Holding back

guarded = that's none of your business
nothing-to-say = I have nothing to say about that
my-reasons = I have my reasons

## Opinions

opinion-high = { $me } { VERB($me, "think") } the world of { OBJECT($who) }
opinion-good = { $me } { VERB($me, "think") } well of { OBJECT($who) }
opinion-fond = { $me } { VERB($me, "care") } about { OBJECT($who) }
opinion-neutral = { $me } { VERB($me, "have") } no strong opinion of { OBJECT($who) }
opinion-mixed = { $me } { VERB($me, "have") } mixed feelings about { OBJECT($who) }
opinion-wary = { $me } { VERB($me, "have") } { POSSESSIVE(PRONOUN($me)) } doubts about { OBJECT($who) }
opinion-dislike = { $me } { VERB($me, "like", negated: "yes") } { OBJECT($who) }
opinion-distrust = { $me } { VERB($me, "trust", negated: "yes") } { OBJECT($who) }
opinion-trust-lost = { $me } { VERB($me, "trust", negated: "yes") } { OBJECT($who) } any more
opinion-loathing = { $me } { $tense ->
    [past] couldn't
   *[present] can't
} stand { OBJECT($who) }
opinion-cooled = { $me } { VERB($me, "think") } less of { OBJECT($who) } than before
opinion-warmed = { $me } { VERB($me, "think") } better of { OBJECT($who) } than before
stranger = { $me } { VERB($me, "know", negated: "yes") } much about { OBJECT($who) }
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
preoccupied = I have something on my mind
dwelling = { $reason }, and { $me } { VERB($me, "keep") } thinking about it
shared-feeling = { $feeling }, like everyone { $me } { VERB($me, "talk") } to in { OBJECT(NAME($group)) }
usually = on the whole, { $feeling }
company-liked = { $me } wanted to be with { OBJECT($who) }
company-disliked = { $me } didn't want to be with { OBJECT($who) }
whim = { $me } { VERB($me, "feel") } like it
weight-for = it { $tense ->
    [past] seemed
   *[present] seems
} a good idea in itself
weight-against = it { $tense ->
    [past] seemed
   *[present] seems
} a bad idea in itself
nothing-better = nothing else was any better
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
why-way = { $action }, because { $me } { VERB($me, "need") } to { $purpose }
why-instead = { $action } because { $purpose }
tried = { $me } tried to { $action }
trouble = the trouble { $tense ->
    [past] was
   *[present] is
} that { $cause }
goal-wanted = { $me } { VERB($me, "want") } to { $action }
goal-itself = { $me } set out to { $action }, and that's all there is to it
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
setback-no-way = { $me } knew of no way to do it
setback-abandoned = { $me } gave up on the plan

## Progress

idle = I'm not doing anything just now
waiting = I'm waiting for a chance to { $action }
set-aside = I still mean to { $action }, but it has to wait
how-simply = there's nothing more to it: { $clause }
how-unknown = { $me } { VERB($me, "know", negated: "yes") } of a way
no-need = there's no need any more
never-considered = I haven't thought about { $action }
never-thought-of-it = I hadn't thought of it
not-remembered = I don't remember { $action }
no-plans = I have no plans to { $action }

## Questions, as the asker puts them

question-what = what are you doing?
question-why = why { QUESTION($action) }?
question-how = how { QUESTION($action) }?
question-whether = { QUESTION($action) }?
question-about = what do you think of { OBJECT($who) }?
question-about-news = is it true that { $event }?
question-news = have you heard anything?
