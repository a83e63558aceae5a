//! The least that a game does to embed the inspector: an hour of its world passes in each step, unless the page pauses it.
//!
//! `cargo run -p wherefore-inspector --example host -- FOLDER --port 0`

use std::error::Error;
use std::thread::sleep;
use std::time::Duration;

use wherefore::World;
use wherefore_inspector::Inspector;

const FRAME: Duration = Duration::from_millis(16);
const FRAMES_PER_STEP: u32 = 10;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().collect();
    let [_, folder, _, port] = arguments.as_slice() else { return Err("give a world's folder, then --port N".into()) };
    let mut world = World::new(&wherefore_io::read_world(folder)?, 0)?;
    let mut inspector = Inspector::bind(port.parse()?)?.with_folder(folder).with_pause();
    println!("Open http://{}/", inspector.address());
    loop {
        for _ in 0..FRAMES_PER_STEP {
            inspector.poll(&mut world);
            sleep(FRAME);
        }
        let hours = u64::from(inspector.may_step());
        world.advance(Duration::from_secs(hours * 60 * 60))?;
    }
}
