//! Says how commands are written, and what they do.

use wherefore::syntax::suggest;

use crate::commands::catalogue::{self, Command, SECTIONS};
use crate::reply::{Error, Reply, Result};

pub(crate) fn misused(verb: &str) -> Error {
    if let Some(command) = catalogue::find(verb) {
        return Error::refused(format!("write it as: {}", command.usage()));
    }
    let near = suggest(verb, catalogue::all().map(Command::verb));
    let hint = near.map_or("`help` lists them".to_owned(), |near| format!("did you mean `{near}`?"));
    Error::refused(format!("unknown command `{}`; {hint}", verb.chars().take(80).collect::<String>()))
}

pub(crate) fn help(verb: Option<&str>) -> Result<Reply> {
    if let Some(verb) = verb {
        let command = catalogue::find(verb).ok_or_else(|| misused(verb))?;
        return Ok(Reply::new(format!("{}\n{}", command.usage(), command.purpose())));
    }
    let mut lines = Vec::new();
    for (title, commands) in SECTIONS {
        lines.push(title.to_owned());
        lines.extend(commands.iter().map(|command| format!("  {:<50} {}", command.usage(), command.purpose())));
    }
    Ok(Reply::listing(lines, ""))
}
