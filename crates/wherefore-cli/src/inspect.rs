//! Serves the inspector, on a world that scenes or a save have set up.

use std::thread::sleep;
use std::time::{Duration, Instant};

use wherefore::World;
use wherefore_console::Error;
use wherefore_inspector::Inspector;

use crate::arguments::Inspect;
use crate::failure::Failure;
use crate::output::{complain, print};
use crate::stage::{Scene, Stage};

/// Tried first, so that a bookmark keeps working.
const USUAL_PORT: u16 = 7878;
/// Real time between the steps of a simulation that is being watched.
const STEP: Duration = Duration::from_secs(1);
/// Real time between polls, as in a game's frames.
const FRAME: Duration = Duration::from_millis(5);

pub fn inspect(arguments: &Inspect) -> Result<(), Failure> {
    let stage = Stage::open(&arguments.world)?;
    let (mut world, scenes) = (stage.world(arguments.seed)?, Scene::read_all(&arguments.scenes)?);
    let mut inspector = stage.source.iter().fold(bind(arguments.port)?, Inspector::with_folder);
    if let Some(save) = &arguments.save {
        wherefore_io::load(&mut world, save)?.iter().for_each(|warning| complain(warning));
        inspector = inspector.with_save(world.save());
    }
    for scene in scenes.iter().chain(&stage.story()?) {
        inspector = match scene.path.as_deref().filter(|path| path.is_file()) {
            Some(path) => inspector.with_scene_file(path),
            None => inspector.with_scene(&scene.name, &scene.text),
        };
    }
    let mut console = stage.console();
    for scene in &scenes {
        console.set_scene_folder(scene.folder());
        for (line, number) in scene.text.lines().zip(1..) {
            match inspector.run(&mut world, &mut console, line) {
                Ok(_) => {}
                // A world that is not as expected is just what the inspector is for.
                Err(error @ Error::Unmet(_)) => complain(&format!("{}:{number}: {error}", scene.name)),
                Err(error) => return Err(Failure::Input(format!("{}:{number}: {error}", scene.name))),
            }
        }
    }
    announce(&inspector)?;
    inspector.serve(world)
}

/// The inspector, polled by a simulation as a game would poll it.
pub struct Onlooker(Inspector);

impl Onlooker {
    pub fn new(port: Option<u16>) -> Result<Onlooker, Failure> {
        let inspector = bind(port)?.with_pause();
        announce(&inspector).map(|()| Onlooker(inspector))
    }

    /// Serves the page until the next step is due and not paused. Returns how long that took.
    pub fn await_step(&mut self, world: &mut World) -> Duration {
        let began = Instant::now();
        while began.elapsed() < STEP || !self.0.may_step() {
            self.0.poll(world);
            sleep(FRAME);
        }
        began.elapsed()
    }

    pub fn linger(mut self, world: &mut World) -> ! {
        self.0.finish();
        loop {
            self.await_step(world);
        }
    }
}

/// Without a port it takes the usual one, or any if that is busy.
fn bind(port: Option<u16>) -> Result<Inspector, Failure> {
    let bound = port.map_or_else(|| Inspector::bind(USUAL_PORT).or_else(|_| Inspector::bind(0)), Inspector::bind);
    bound.map_err(|cause| {
        Failure::Input(format!("cannot listen on port {}: {cause}; --port 0 picks a free one", port.unwrap_or(0)))
    })
}

fn announce(inspector: &Inspector) -> Result<(), Failure> {
    print(format!("The inspector is at http://{}/ (Ctrl+C stops it)", inspector.address()))
}
