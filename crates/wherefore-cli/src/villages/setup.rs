//! The content of each technique, and the founding of a village.

use wherefore::{Action, EntityDefinition, Pronouns, RelationDefinition, Result, Sort, World};

use super::land::{Land, PLACES};
use super::village::Village;
use crate::arguments::{Technique, Villages};

const PLACE_NAMES: [&str; PLACES] = [
    "ridge", "marsh", "ford", "meadow", "gorge", "lake", "birches", "cliffs", "spring", "heath", "cave", "delta",
    "oaks", "dunes", "falls", "pass",
];
const OPENINGS: [&str; 16] =
    ["U", "Ka", "To", "Mi", "Re", "Sa", "No", "Di", "Be", "Lu", "Ha", "Ve", "Go", "Ye", "Pa", "Zi"];
const ENDINGS: [&str; 8] = ["la", "ren", "mi", "tok", "sha", "dan", "ri", "bo"];

pub fn content(arguments: &Villages) -> String {
    // `like` keeps its one scale as joy above 0 and boredom below.
    let appeal = match arguments.technique {
        Technique::Random => "",
        Technique::Like => "appeal = { joy = 1.0, boredom = -1.0 }\ncompany = 0.5\n",
        _ => "appeal = { joy = 1.0, boredom = -1.0, fear = -2.0 }\ncompany = 0.5\n",
    };
    let recall = if arguments.technique == Technique::Memory { "max" } else { "now" };
    let base =
        include_str!("content.toml").replace("[class.villager]", &format!("[class.villager]\nrecall = \"{recall}\""));
    format!("{base}{appeal}\n[memory]\ntallies = {}\n", arguments.people)
}

fn person_name(number: usize) -> String {
    let (opening, ending, more) =
        (number % OPENINGS.len(), number / OPENINGS.len() + number, number / (OPENINGS.len() * ENDINGS.len()));
    format!(
        "{}{}{}",
        OPENINGS[opening],
        ENDINGS[ending % ENDINGS.len()],
        if more == 0 { "" } else { ENDINGS[more % ENDINGS.len()] }
    )
}

pub fn found(world: &mut World, arguments: &Villages, number: u32) -> Result<Village> {
    let merges = arguments.technique == Technique::Meme;
    let group = world.add(
        &EntityDefinition::new(Sort::Group, &format!("village_{number}"))
            .name("the village")
            .pronouns(Pronouns::It)
            .attribute("merge", merges),
    )?;
    let places = PLACE_NAMES.iter().map(|name| {
        world.add(&EntityDefinition::new(Sort::Place, &format!("{name}_{number}")).name(&format!("the {name}")))
    });
    let places = places.collect::<Result<Vec<_>>>()?;
    let mut people = Vec::new();
    for position in 0..usize::from(arguments.people) {
        let (name, pronouns) = (person_name(position), [Pronouns::She, Pronouns::He][position % 2]);
        let person = EntityDefinition::character(&format!("{}_{number}", name.to_lowercase()))
            .name(&name)
            .pronouns(pronouns)
            .class("villager");
        people.push(world.add(&person)?);
        world.relate(&RelationDefinition::new(people[position], "resident", group))?;
    }
    let options = world.options(&places.iter().map(|place| Action::new("hunt", &[*place])).collect::<Vec<_>>())?;
    Ok(Village::new(people, places, options, Land::new(arguments.common.seed, number)))
}
