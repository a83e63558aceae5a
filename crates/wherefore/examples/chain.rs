//! The whole chain, from a killing to a spoken answer.

use wherefore::{Action, Asking, Content, EventDefinition, Question, Terms, World};

const CONTENT: &str = r#"
    character.mara = { pronouns = "she", relations = ["sibling tom", "likes bruno", "friend ines"] }
    character.tom = { pronouns = "he" }
    character.bruno = { pronouns = "he" }
    character.ines = { pronouns = "she" }
    action.get_help = { says = "get help", ways = ["ask(bruno)", "ask(ines)"] }
    action.ask = { roles = ["who"], says = "ask {who}", consider = [{ value = "opinion(me, who)" }] }
"#;

fn main() -> wherefore::Result<()> {
    let mut world = World::new(&Content::new().toml("village.toml", CONTENT), 1)?;
    let (mara, tom) = (world.entity("mara")?, world.entity("tom")?);
    let (bruno, ines) = (world.entity("bruno")?, world.entity("ines")?);

    // Mara is not there, so it changes nothing for her until she is told.
    let killing = EventDefinition::new("kill").role("actor", bruno).role("target", tom).seen(&[ines]);
    if let Some(news) = world.report(&killing)? {
        assert!(world.opinion(mara, bruno)? > 0.0);
        world.tell(ines, mara, news)?;
        assert!(world.opinion(mara, bruno)? < 0.0);
    }

    world.goal(mara, &Action::new("get_help", &[]), Terms::Once)?;
    let question = Question::of_action(Asking::WhyNot, Action::new("ask", &[bruno]));
    let answer = world.ask(mara, &question, None)?;
    println!("{}", answer.text);
    assert!(answer.text.ends_with("Ines told me that he killed my brother."));
    Ok(())
}
