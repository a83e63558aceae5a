//! A third language needs no Rust.

use super::cast::*;
use crate::ground::meaning::Tense::*;

const ITALIAN: &str = r#"
grammar-pronoun = { $gender ->
    [feminine] lei
   *[masculine] lui
}
grammar-reflexive = { FORM("reflexive", "pronome") }
grammar-replacements =
    da la > dalla
    lo h* > l'h*
word-pronome =
    .object = mi, ti, lo, ci, vi, li
    .reflexive = mi, ti, si, ci, vi, si
case-subject = { $mention ->
    [name] { $name }
   *[pronoun] { "" }
}
case-object = { case-subject }
    .clitic = { $mention ->
        [name] { "" }
       *[pronoun] { FORM("object", "pronome") }
    }

ending-are =
    .present = o, i, a, iamo, ate, ano
    .participle = ato
ending-rsi =
    .plain = re
ending-o =
    .adjective = o, a, i, e
word-avere =
    .present = ho, hai, ha, abbiamo, avete, hanno
word-essere =
    .present = sono, sei, è, siamo, siete, sono
non = { $negated ->
    [yes] non
   *[no] { "" }
}
tense-present = { non } { $clitics } { FORM("present") }
tense-past = { non } { $clitics } { $reflexive ->
    [yes] { FORM("present", "essere") } { FORM("adjective", FORM("participle")) }
   *[no] { FORM("present", "avere") } { FORM("participle") }
}

say = { $x }
entity-guard = la guardia
    .gender = feminine
action-help = { VERB("aiutare") } { OBJECT($b) }
action-leave = { VERB("allontanarsi") } da { $b }
"#;

#[test]
fn italian_from_fluent_alone() {
    let wording = wording(&[file("it", ITALIAN)]);
    let lines = [
        say(act("leave", MARA, GUARD, Past)),
        say(not(act("help", HERO, MARA, Present))),
        say(act("help", TOM, HERO, Past)),
        say(act("help", MARA, TOM, Past)),
    ];
    assert_eq!(
        wording.speak(&lines, &setting("it-CH", Some(MARA), Some(HERO)), &Cast),
        "Mi sono allontanata dalla guardia. Non mi aiuti. Tom ti ha aiutato. L'ho aiutato."
    );
    let missing = wording.missing("it", &["action-help".to_owned(), "action-Añadir".to_owned()]);
    let lacks = |key: &str| missing.iter().any(|missing| missing == key);
    assert!(lacks("tense-future") && lacks("clause") && lacks("action-aU00F1adir"));
    assert!(!lacks("tense-past") && !lacks("action-help"));
}
