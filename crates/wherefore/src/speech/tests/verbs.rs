use crate::speech::english_forms;

#[test]
fn usual_forms_and_spelling_rules() {
    for row in [
        "sneak sneaks sneaking snuck snuck",
        "tear tears tearing tore torn",
        "ring rings ringing rang rung",
        "outswim outswims outswimming outswam outswum",
        "misunderstand misunderstands misunderstanding misunderstood misunderstood",
        "baby-sit baby-sits baby-sitting baby-sat baby-sat",
        "behave behaves behaving behaved behaved",
        "panic panics panicking panicked panicked",
        "quiz quizzes quizzing quizzed quizzed",
        "unplug unplugs unplugging unplugged unplugged",
        "kidnap kidnaps kidnapping kidnapped kidnapped",
        "glorp glorps glorping glorped glorped",
        "blug blugs blugging blugged blugged",
        "zombify zombifies zombifying zombified zombified",
        "untie unties untying untied untied",
        "veto vetoes vetoing vetoed vetoed",
    ] {
        let (lemma, forms) = row.split_once(' ').unwrap();
        assert_eq!(english_forms(lemma).join(" "), forms);
    }
    assert_eq!(english_forms("give up"), ["gives up", "giving up", "gave up", "given up"]);
}

#[test]
#[ignore = "needs the reference data"]
fn verbs_match_the_reference_table() {
    let folder = std::env::var("WHEREFORE_DATA").expect("WHEREFORE_DATA names the folder that holds verbs.tsv");
    let table = std::fs::read_to_string(std::path::Path::new(&folder).join("verbs.tsv")).unwrap();
    let (mut cells, mut wrong) = (0, Vec::new());
    for row in table.lines().skip(1) {
        let (lemma, accepted) = row.split_once('\t').unwrap();
        for (form, accepted) in english_forms(lemma).into_iter().zip(accepted.split('\t')) {
            cells += 1;
            if !accepted.split('/').any(|accepted| accepted == form) {
                wrong.push(format!("{form}, not {accepted}"));
            }
        }
    }
    println!("{} of {cells} cells are wrong: {wrong:?}", wrong.len());
    assert!(cells > 4000 && wrong.len() * 200 <= cells);
}
