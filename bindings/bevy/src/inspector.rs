//! The web inspector, attached to a running game.

use std::io;
use std::net::SocketAddr;
use std::sync::{Mutex, PoisonError};

use bevy_ecs::prelude::*;

use crate::society::Society;

/// While this resource exists, a browser can look into the [`Society`].
#[derive(Resource)]
pub struct Inspector {
    address: SocketAddr,
    /// Never locked: the mutex only makes it `Sync`, as a resource must be.
    server: Mutex<wherefore_inspector::Inspector>,
}

impl Inspector {
    /// Starts listening on loopback. A `port` of 0 is any that is free.
    ///
    /// # Errors
    /// The port is taken.
    pub fn bind(port: u16) -> io::Result<Inspector> {
        let server = wherefore_inspector::Inspector::bind(port)?;
        Ok(Inspector { address: server.address(), server: Mutex::new(server) })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

pub(crate) fn poll(inspector: Option<ResMut<Inspector>>, mut society: ResMut<Society>) {
    if let Some(mut inspector) = inspector {
        inspector.server.get_mut().unwrap_or_else(PoisonError::into_inner).poll(&mut society.world);
    }
}
