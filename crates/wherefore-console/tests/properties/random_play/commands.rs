//! Random commands of every kind. Many are refused, which is part of the test.

use fastrand::Rng;

use super::words::one_of;

/// They touch files, or report bytes in memory, or are what the test itself mixes in.
pub const LEFT_OUT: [&str; 6] = ["save", "load", "reload", "import", "export", "stats"];

const CHANGES: &[&str] = &[
    "set $P.$A $B",
    "set $P.$A $B",
    "set $X.at inn",
    "set $P.at nowhere",
    "set $P.protected $B",
    "set $P.gossip $B",
    "set $G.merge $B",
    "set $P.coin ($P.coin + $I)",
    "increase $P.coin -$I",
    "relate $P $K $X",
    "relate $P $K $P strength=$N regularity=$N",
    "relate $P $K $P known=$P as=$L",
    "relate $P member $G",
    "relate $G hostile $X",
    "relate guild member town",
    "relate $P friend $P",
    "end $P $K $X",
    "erase $P $K $X",
    "end $P member $G",
    "nudge $P $X -$N because=luck",
    "nudge $P $X $N because=\"cause $I\"",
    "event $V actor=$P target=$X seen=$P,$P as=$L",
    "event $V actor=$X target=$P at=inn",
    "event $V actor=$P target=$P scale=$N ago=3d",
    "event $V actor=$P target=$P unaware=$P,$P seen=$P",
    "event $V actor=$P target=$P pinned=true as=$L",
    "learn $P $L actor=$X",
    "learn $P $L actor=?",
    "tell $P $P $L",
    "tell $P $P $L",
    "talk $P $P",
    "talk $P $P",
    "secret $P $L",
    "secret $P $L unless=\"friend(me, other)\"",
    "lie $P $P $V actor=$X target=$P as=$L",
    "lie $P $P $L actor=$X seen=$P",
    "disprove $L to=$P,$P",
    "disprove $L to=$P by=$P",
    "disguise $P as=$X",
    "disguise $P off",
    "unmask $X to=$P,$P",
    "feel $P $E $X $N",
    "feel $P $E inn $N",
    "feel $P fear inn 0.5",
    "feel $P $E $L $N",
    "feel $P $E $X $N because=$L",
    "wait $T",
    "wait $T",
    "wait $T",
    "goal $P act$I($P)",
    "goal $P act$I($P)",
    "goal $P act$I($P) standing=true",
    "force $P act$I($X)",
    "done $P",
    "done $P",
    "done $P",
    "fail $P because=\"it rained\"",
    "fail $P",
    "abandon $P",
    "said $P thief",
    "quest accept $P avenge",
    "quest close $P avenge",
];

/// Those that a play cannot take many of.
const RARE_CHANGES: &[&str] = &["retire $X", "stop-trend guild $X", "add character new$I at=inn", "lang en"];

const READS: &[&str] = &[
    "show",
    "show $X",
    "relation $P $X",
    "opinion $P $X",
    "path $X $X",
    "find $K(?x, ?y)",
    "find character(?x) and opinion(?x, $P) < 0 order by ?x.coin limit 2",
    "value care($P, $X)",
    "as $P find knows(me, $V(actor=?x))",
    "expect not retired($X)",
    "react $P $P",
    "quests $P",
    "knows $P $L",
    "rumour $L",
    "feelings $P $X",
    "feelings $P $L",
    "mood $P",
    "recall $P $D $X mean",
    "recall $P $D $X max 3d",
    "thoughts $P",
    "face $P",
    "trends guild",
    "choose $P act$I($P) act$I($X)",
    "next $P",
    "plan $P",
    "plan $P plan=1",
    "narrate $P act$I($P)",
    "ask $P $Q by=$P",
    "ask $P $Q act$I($P)",
    "ask $P about $X by=$P",
    "ask $P about $L",
    "ask $P news by=$P",
    "questions $P by=$P",
    "hash",
    "help ask",
];

pub fn read(rng: &mut Rng) -> String {
    one_of(READS, rng)
}

pub fn any(rng: &mut Rng) -> String {
    match rng.usize(..100) {
        0..2 => one_of(RARE_CHANGES, rng),
        2..25 => read(rng),
        _ => one_of(CHANGES, rng),
    }
}
