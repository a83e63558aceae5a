#![doc = include_str!("../README.md")]

mod bodies;
mod frame;
#[cfg(feature = "inspector")]
mod inspector;
mod link;
mod messages;
mod society;

use bevy_app::{App, Plugin, PreUpdate};
use bevy_ecs::prelude::*;

#[cfg(feature = "inspector")]
pub use inspector::Inspector;
pub use link::Link;
pub use messages::{
    DealingChanged, Disbelieved, Happened, Learned, PlanEnded, QuestOffered, Related, Wants, Warning, Who,
};
pub use society::Society;
pub use wherefore;
pub use wherefore_console as console;

/// Each frame, once there is a [`Society`]: links new entities, moves game time on, and turns changes into messages.
#[derive(Clone, Copy, Debug, Default)]
pub struct WhereforePlugin;

/// The plugin's systems, which run in [`PreUpdate`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WhereforeSystems;

impl Plugin for WhereforePlugin {
    fn build(&self, app: &mut App) {
        let frame = (link::link, frame::advance, frame::announce).chain();
        #[cfg(feature = "inspector")]
        let frame = (inspector::poll, frame).chain();
        app.add_message::<Learned>()
            .add_message::<Disbelieved>()
            .add_message::<Related>()
            .add_message::<Wants>()
            .add_message::<PlanEnded>()
            .add_message::<QuestOffered>()
            .add_message::<DealingChanged>()
            .add_message::<Happened>()
            .add_message::<Warning>()
            .configure_sets(PreUpdate, WhereforeSystems.run_if(resource_exists::<Society>))
            .add_systems(PreUpdate, frame.in_set(WhereforeSystems))
            .add_observer(link::retire)
            .add_observer(link::unlink);
    }
}
