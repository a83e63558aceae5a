//! Takes up changed content, but asks first if that would drop any of the world's state.

use wherefore::{Content, World};

use super::Session;
use crate::past::Deed;
use crate::reply::Refusal;
use crate::watcher::Reading;

const MOST_LOSSES: usize = 20;
/// In a larger world, starting it twice over to compare would double the time of a reload.
const MOST_COMPARED: usize = 5000;

/// How the world's files stand to the content in use.
#[derive(Default)]
pub(super) struct Files {
    /// The mistakes in them.
    pub fault: Option<String>,
    /// What they last held that had none.
    sound: Option<Content>,
    /// What taking that up would drop.
    losses: Vec<String>,
}

impl Files {
    /// `None` unless there is other content to take up. The list is empty if nothing is known to be at stake.
    pub fn waiting(&self, world: &World) -> Option<&[String]> {
        let is_waiting = self.fault.is_none() && self.sound.as_ref().is_some_and(|sound| sound != world.content());
        is_waiting.then_some(&self.losses)
    }

    /// They were reckoned for another state.
    pub fn forget_losses(&mut self) {
        self.losses.clear();
    }
}

impl Session {
    pub(super) fn take_reading(&mut self, world: &mut World, reading: Reading) {
        match reading {
            Ok(content) => self.take_content(world, content.edition(world.content().chosen_edition()), false),
            Err(fault) => self.files.fault = Some(fault),
        }
    }

    pub(super) fn reload(&mut self, world: &mut World, anyway: bool) -> Result<(), Refusal> {
        let content = self.files.sound.clone().ok_or(Refusal("the world's files have not changed".to_owned()))?;
        self.take_content(world, content, anyway);
        Ok(())
    }

    pub(super) fn take_content(&mut self, world: &mut World, content: Content, anyway: bool) {
        let trial = (&content != world.content()).then(|| try_content(world, &content)).transpose();
        self.files.fault = trial.as_ref().err().map(ToString::to_string);
        let Ok(trial) = trial else { return };
        self.files.sound = self.folder.is_some().then_some(content);
        self.files.losses.clear();
        match trial {
            Some((_, losses)) if !losses.is_empty() && !anyway => self.files.losses = losses,
            Some((reloaded, losses)) => {
                self.notice_game(world);
                self.sample(world, None);
                self.past.secure(world);
                let more = if starts_otherwise(world, &reloaded) {
                    " The world now starts otherwise. A running one gains new entities; the rest shows from a new start."
                } else {
                    ""
                };
                *world = reloaded;
                self.past.add(world, Deed::Reload, "");
                self.transcript.announce(&format!("The content changed, and was reloaded.{more}"), losses);
                self.after_change(world, "reload");
            }
            None => {}
        }
    }

    /// What is in the files now, which the watcher may not have seen yet. Without a folder, the content in use.
    pub(super) fn read_content(&self, world: &World) -> Result<Content, wherefore_io::Error> {
        match &self.folder {
            Some(folder) => Ok(folder.read_content()?.edition(world.content().chosen_edition())),
            None => Ok(world.content().clone()),
        }
    }

    /// The same, or the content in use if the files have mistakes.
    pub(super) fn latest_content(&self, world: &World) -> Content {
        let is_sound = |content: &Content| content == world.content() || World::new(content, world.seed()).is_ok();
        self.read_content(world).ok().filter(is_sound).unwrap_or_else(|| world.content().clone())
    }
}

fn starts_otherwise(before: &World, after: &World) -> bool {
    let start = |world: &World| World::new(world.content(), world.seed()).ok().map(|start| start.hash());
    before.entities().len() <= MOST_COMPARED && start(before) != start(after)
}

/// A copy of the world under that content, and what it has lost.
fn try_content(world: &World, content: &Content) -> wherefore::Result<(World, Vec<String>)> {
    let mut reloaded = world.clone();
    let mut losses = reloaded.reload(content)?;
    losses.truncate(MOST_LOSSES);
    if reloaded.edition() < world.edition() {
        losses.insert(0, format!("the edition falls from {} to {}", world.edition(), reloaded.edition()));
    }
    Ok((reloaded, losses))
}
