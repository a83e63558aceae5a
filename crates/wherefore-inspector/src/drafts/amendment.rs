//! The typed commands that make the cast and its relations, as an `[amendment]` to the content.

use wherefore::syntax::Statement;
use wherefore::{Section, World};

use super::{entry_name, quoted};
use crate::past::{Deed, Past, Position};
use crate::reply::Refusal;
use crate::transcript::shortened;

const VERBS: [&str; 7] = ["add", "set", "increase", "relate", "nudge", "end", "erase"];
/// Commands that are named in the warning of those left out.
const MOST_NAMED: usize = 8;

pub(crate) struct Amendment {
    /// It begins with a number that is higher than that of any other, so it runs last.
    pub name: String,
    /// Where in the past each command is.
    pub positions: Vec<Position>,
    commands: Vec<(String, Statement)>,
    /// The other typed commands that changed the world.
    others: Vec<String>,
}

impl Amendment {
    /// Of what has been typed since the last restart, and is not yet in the content of `start`.
    pub fn of(past: &Past, start: &World, name: &str) -> Result<Amendment, Refusal> {
        let earlier = start.names(Section::Amendments);
        let number = |name: &&str| name.split(|letter: char| !letter.is_ascii_digit()).next()?.parse::<u64>().ok();
        let last = earlier.iter().filter_map(number).max().unwrap_or(0);
        let name = entry_name(&format!("{} {name}", last.saturating_add(1)));
        let mut amendment = Amendment { name, positions: Vec::new(), commands: Vec::new(), others: Vec::new() };
        for position in past.since(|deed| deed == Deed::Restart) {
            let moment = past.moment(position);
            let is_kept = moment.kept_in.as_deref().is_some_and(|name| earlier.contains(&name));
            if !moment.is_typed || is_kept || moment.deed == Deed::Reload {
                continue;
            }
            match Statement::parse(&moment.line)?.filter(|statement| VERBS.contains(&statement.verb.as_str())) {
                Some(statement) => {
                    amendment.positions.push(position);
                    amendment.commands.push((Statement::without_comment(&moment.line)?.to_owned(), statement));
                }
                None => amendment.others.push(shortened(&moment.line, 60)),
            }
        }
        if amendment.commands.is_empty() {
            return Err(Refusal("Nothing to keep yet. Type `add` or `relate` commands first.".to_owned()));
        }
        Ok(amendment)
    }

    pub fn text(&self) -> String {
        let lines: String = self.commands.iter().map(|(line, _)| format!("    {},\n", quoted(line))).collect();
        format!("# Made in the inspector.\n[amendment.{}]\ndo = [\n{lines}]\n", self.name)
    }

    /// A warning that names the commands that it does not hold.
    pub fn left_out(&self) -> Option<String> {
        let (named, rest) = self.others.split_at(self.others.len().min(MOST_NAMED));
        let more = if rest.is_empty() { String::new() } else { format!("; and {} more", rest.len()) };
        (!named.is_empty()).then(|| format!("Left out, for a scene to keep: {}{more}", named.join("; ")))
    }

    /// The scene with this amendment's commands as comments, and those commands. `None` if all can safely run twice.
    pub fn without_repeats(&self, scene: &str) -> Option<(String, Vec<String>)> {
        let mut unmatched: Vec<&Statement> = self.commands.iter().map(|(_, statement)| statement).collect();
        let (mut text, mut repeated, mut is_broken, mut has_loaded) = (String::new(), Vec::new(), false, false);
        for line in scene.split_inclusive('\n') {
            if let Ok(Some(statement)) = Statement::parse(line.trim()) {
                // A loaded save owes nothing to the amendment.
                has_loaded |= statement.verb == "load";
                if let Some(found) = unmatched.iter().position(|own| !has_loaded && is_repeat(own, &statement)) {
                    unmatched.remove(found);
                    is_broken |= !bears_repeating(&statement);
                    repeated.push(shortened(line.trim(), 60));
                    text += &format!("# Now in [amendment.{}]: ", self.name);
                }
            }
            text += line;
        }
        is_broken.then_some((text, repeated))
    }
}

fn is_repeat(one: &Statement, other: &Statement) -> bool {
    let id = |statement: &Statement| statement.words.get(1).map(|id| id.text().to_lowercase());
    if one.verb == "add" { other.verb == "add" && id(one) == id(other) } else { one == other }
}

/// Whether running it a second time changes nothing.
fn bears_repeating(statement: &Statement) -> bool {
    statement.verb == "set" || (statement.verb == "relate" && statement.option("as").is_none())
}
