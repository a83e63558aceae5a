//! What can be typed after `wherefore`.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};

/// Game characters with relationships, feelings and plans, who can say why.
///
/// Start with `wherefore run valley`. Exit status: 0 done, 1 an `expect` did not hold, 2 bad input.
#[derive(Parser)]
#[command(name = "wherefore", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Run scene files in one world, in order
    Run(Run),
    /// Type commands and questions at a prompt
    Play(Play),
    /// Let a world live by itself under many seeds, and report what happens
    Simulate(Simulate),
    /// See a world in the browser, and ask it why
    Inspect(Inspect),
    /// Report every mistake in a world's content
    Check {
        #[command(flatten)]
        world: Source,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Write a small commented world to start from
    New {
        /// A folder that is empty, or does not exist yet
        folder: PathBuf,
        /// Copy a built-in world instead
        #[arg(long, value_parser = ["valley", "tavern", "quest", "mystery"])]
        from: Option<String>,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Write tables, workbooks and graph files as content
    Convert(Convert),
    /// Write every line that is spoken in some scenes as CSV, for recording
    Script(Script),
    /// Run the foraging simulation
    Villages(Villages),
    /// Play a recording of a game's calls, and check that it ends where it did
    Replay {
        /// The bytes of World::recording, or a file from `run --record`
        recording: PathBuf,
        /// Save the world at its end to this file
        #[arg(long, value_name = "FILE")]
        save: Option<PathBuf>,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Print the JSON Schema of content, for editors
    Schema,
    /// Print the engine's English lines as Fluent, to reword or translate
    Lines,
    /// Print a library of content, to see what a world can use and change
    Library {
        /// Which library
        #[arg(value_parser = ["standard", "society"])]
        name: String,
    },
    /// Print a completion script for a shell
    Completions {
        /// Which shell
        shell: clap_complete::Shell,
    },
}

impl Command {
    pub fn wants_json(&self) -> bool {
        match self {
            Command::Run(Run { common, .. })
            | Command::Simulate(Simulate { common, .. })
            | Command::Play(Play { common, .. }) => common.json,
            Command::Check { json, .. } | Command::New { json, .. } | Command::Replay { json, .. } => *json,
            Command::Villages(arguments) => arguments.common.json,
            Command::Convert(arguments) => arguments.json,
            _ => false,
        }
    }
}

#[derive(Args)]
pub struct Source {
    /// A folder of .toml files, one .toml file, or empty, valley, tavern, quest or mystery
    #[arg(value_name = "WORLD")]
    pub path: PathBuf,
    /// Read the content in this edition, whichever it names itself
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=2))]
    pub edition: Option<u32>,
}

#[derive(Args, Default)]
pub struct Common {
    /// Decides every roll of chance
    #[arg(long, default_value_t = 0, value_name = "N")]
    pub seed: u64,
    /// From 1 to 256; by default one for each core. The result is the same
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    pub threads: Option<u16>,
    /// Print JSON, one object a line, and nothing else
    #[arg(long)]
    pub json: bool,
}

impl Common {
    pub fn start_threads(&self) {
        // It fails only if the pool has been started, and no result depends on its size.
        let _ = rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from)).build_global();
    }
}

#[derive(Args)]
pub struct Run {
    #[command(flatten)]
    pub world: Source,
    /// Scene files; - is standard input. With none, the world's own story.scene
    pub scenes: Vec<PathBuf>,
    #[command(flatten)]
    pub common: Common,
    /// Go on after a command is refused or an `expect` does not hold
    #[arg(long)]
    pub keep_going: bool,
    /// Let time pass in slices of so many tasks, as a game would. The result is the same
    #[arg(long, value_name = "TASKS", value_parser = value_parser!(u64).range(1..))]
    pub budget: Option<u64>,
    /// Write a recording of the run, for `wherefore replay`
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

#[derive(Args)]
pub struct Convert {
    /// Tables of ties or cast, matrices, .xlsx or .ods workbooks, GraphML, GEXF or node-link JSON
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Write to this file, and not to standard output
    #[arg(long, short, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// The world that it is for, whose kinds, classes and cast the files may name
    #[arg(long, value_name = "WORLD")]
    pub world: Option<PathBuf>,
    /// The edition that it is for; by default the world's, or else 2
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=2))]
    pub edition: Option<u32>,
    /// The kind of ties that name none
    #[arg(long)]
    kind: Option<String>,
    /// What the files' own words mean, as in "sister:sibling, child:reverse parent, rival:new hostile, *:new"
    #[arg(long, value_name = "WORD:KIND,…", allow_hyphen_values = true)]
    map: Vec<String>,
    /// The sort of entities that state none
    #[arg(long, value_parser = ["character", "group", "object", "place"])]
    sort: Option<String>,
    /// What each table holds, where it could be either
    #[arg(long, value_parser = ["ties", "cast", "matrix"])]
    table: Option<String>,
    /// Read only these sheets of a workbook
    #[arg(long, value_name = "NAME,…")]
    sheet: Vec<String>,
    /// How weights become strengths
    #[arg(long, value_parser = ["linear", "log", "rank"])]
    scale: Option<String>,
    /// Whether a tie that is given again replaces the earlier one, or adds to it
    #[arg(long, value_parser = ["last", "count"])]
    repeats: Option<String>,
    /// The direction of ties that state none
    #[arg(long, value_parser = ["true", "false"])]
    directed: Option<String>,
    /// What the numbers at the ends of links in JSON stand for
    #[arg(long, value_parser = ["id", "index"])]
    links: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

impl Convert {
    /// The flags that are keys of the console's `import`.
    pub fn keys(&self) -> impl Iterator<Item = (&'static str, &String)> {
        let keys = [
            ("kind", self.kind.as_slice()),
            ("map", &self.map),
            ("sort", self.sort.as_slice()),
            ("table", self.table.as_slice()),
            ("sheet", &self.sheet),
            ("scale", self.scale.as_slice()),
            ("repeats", self.repeats.as_slice()),
            ("directed", self.directed.as_slice()),
            ("links", self.links.as_slice()),
        ];
        keys.into_iter().flat_map(|(key, texts)| texts.iter().map(move |text| (key, text)))
    }
}

#[derive(Args)]
pub struct Script {
    #[command(flatten)]
    pub world: Source,
    /// Scene files; - is standard input. With none, the world's own story.scene
    pub scenes: Vec<PathBuf>,
    /// Decides every roll of chance
    #[arg(long, default_value_t = 0, value_name = "N")]
    pub seed: u64,
}

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    pub world: Source,
    /// Scene files to run first. With none, the world's own opening.scene, if it has one
    pub scenes: Vec<PathBuf>,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
pub struct Simulate {
    #[command(flatten)]
    pub world: Source,
    /// Scene files to run first, under each seed
    pub scenes: Vec<PathBuf>,
    /// From 1 to 1,000,000
    #[arg(long, default_value_t = 60, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub days: u32,
    /// How many, counted up from --seed: from 1 to 100,000
    #[arg(long, default_value_t = 20, value_name = "N", value_parser = value_parser!(u32).range(1..=100_000))]
    pub seeds: u32,
    /// Count the seeds in which this holds at the end
    #[arg(long, value_name = "CONDITION")]
    pub expect: Vec<String>,
    /// Write seed-N.save there for each seed, for `play` and `inspect`
    #[arg(long, value_name = "DIR")]
    pub keep: Option<PathBuf>,
    /// Write the report as a page with charts
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
pub struct Villages {
    /// From 1 to 100,000
    #[arg(long, default_value_t = 1000, value_name = "N", value_parser = value_parser!(u32).range(1..=100_000))]
    pub villages: u32,
    /// In each village, from 1 to 1,000
    #[arg(long, default_value_t = 50, value_name = "N", value_parser = value_parser!(u16).range(1..=1000))]
    pub people: u16,
    /// From 1 to 1,000,000
    #[arg(long, default_value_t = 100, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub days: u32,
    /// How villagers decide
    #[arg(long, value_enum, default_value_t = Technique::Meme)]
    pub technique: Technique,
    /// Nobody minds a neighbour's success elsewhere
    #[arg(long)]
    pub no_jealousy: bool,
    /// Write each day's figures
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// Draw the first village's packs
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
    /// Write villages.toml and villages.save there, for `play` and `inspect`
    #[arg(long, value_name = "DIR")]
    pub keep: Option<PathBuf>,
    /// Run a scene at the end, such as `ask ula_0 why`; - is standard input
    #[arg(long, value_name = "FILE")]
    pub scene: Vec<PathBuf>,
    /// Watch it in the inspector, a day a second, and go on serving when it ends
    #[arg(long, conflicts_with = "json")]
    pub inspect: bool,
    /// The inspector's port; 0 picks a free one
    #[arg(long, value_name = "N", requires = "inspect")]
    pub port: Option<u16>,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Technique {
    /// They ignore their feelings
    Random,
    /// One scale, from dislike to like
    Like,
    /// Every dimension of feeling
    Vector,
    /// As vector, but by the strongest that they ever felt
    Memory,
    /// As vector, with alike thoughts merged each night
    Meme,
}

impl Technique {
    pub fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
    }
}

#[derive(Args)]
pub struct Inspect {
    #[command(flatten)]
    pub world: Source,
    /// Scene files to run first
    pub scenes: Vec<PathBuf>,
    /// A save to open, before any scenes
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// On loopback; 0 picks a free one. By default 7878, if it is free
    #[arg(long, value_name = "N")]
    pub port: Option<u16>,
    /// Decides every roll of chance
    #[arg(long, default_value_t = 0, value_name = "N")]
    pub seed: u64,
}
