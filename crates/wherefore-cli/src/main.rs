//! The `wherefore` program.

mod arguments;
mod authoring;
mod convert;
mod failure;
mod inspect;
mod output;
mod play;
mod run;
mod samples;
mod script;
mod simulate;
mod stage;
mod villages;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use arguments::{Arguments, Command};
use failure::Failure;

fn main() -> ExitCode {
    let command = Arguments::parse().command;
    let json = command.wants_json();
    match dispatch(command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => report(failure, json),
    }
}

fn report(failure: Failure, json: bool) -> ExitCode {
    match failure {
        Failure::Input(message) => {
            if json {
                let _ = output::print(serde_json::json!({ "ok": false, "error": message }).to_string());
            }
            output::complain(&message);
            ExitCode::from(2)
        }
        Failure::Reported(status) => ExitCode::from(status),
        Failure::Unread => ExitCode::SUCCESS,
    }
}

fn dispatch(command: Command) -> Result<(), Failure> {
    match command {
        Command::Run(arguments) => run::run(&arguments),
        Command::Simulate(arguments) => simulate::simulate(&arguments),
        Command::Script(arguments) => script::script(&arguments),
        Command::Convert(arguments) => convert::convert(&arguments),
        Command::Play(arguments) => play::play(&arguments),
        Command::Inspect(arguments) => inspect::inspect(&arguments),
        Command::Check { world, json } => authoring::check(&world, json),
        Command::New { folder, from, json } => authoring::new(&folder, from.as_deref(), json),
        Command::Replay { recording, save, json } => run::replay(&recording, save.as_deref(), json),
        Command::Villages(arguments) => villages::villages(&arguments),
        Command::Lines => output::print(wherefore::ENGLISH_LINES.trim_end()),
        Command::Library { name } => output::print(wherefore::library_text(&name).unwrap_or_default().trim_end()),
        Command::Schema => output::print(wherefore::CONTENT_SCHEMA.trim_end()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "wherefore", &mut script);
            output::print(String::from_utf8_lossy(&script))
        }
    }
}
