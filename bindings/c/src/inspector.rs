//! The web inspector, attached to a running game.

use crate::host::{WORLDS, WhereforeWorld};
use std::sync::Mutex;

use wherefore_inspector::Inspector;

use crate::arguments::Output;
use crate::handles::Registry;
use crate::status::{Refusal, WHEREFORE_ERROR_SYSTEM, WhereforeStatus, guard};

/// A server on loopback that shows a world in a browser.
pub struct WhereforeInspector(Mutex<Inspector>);

static INSPECTORS: Registry<WhereforeInspector> = Registry::new("inspector");

/// Starts listening at http://127.0.0.1:PORT/. A `port` of 0 is any that is free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_inspector_new(
    port: u16,
    inspector: *mut *mut WhereforeInspector,
) -> WhereforeStatus {
    guard(|| unsafe {
        let output = Output::handle("inspector", inspector)?;
        let refusal =
            |error| Refusal::new(WHEREFORE_ERROR_SYSTEM, format!("the inspector cannot use port {port}: {error}"));
        output.put(INSPECTORS.insert(WhereforeInspector(Inspector::bind(port).map_err(refusal)?.into())));
        Ok(())
    })
}

/// The port that it listens at.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_inspector_port(
    inspector: *const WhereforeInspector,
    port: *mut u16,
) -> WhereforeStatus {
    guard(|| unsafe {
        let found = INSPECTORS.get(inspector)?.0.lock().map_err(|_| Refusal::broken())?.address().port();
        Output::required("port", port)?.put(found);
        Ok(())
    })
}

/// Answers the requests that are waiting, from this world. Call it each frame.
#[unsafe(no_mangle)]
pub extern "C" fn wherefore_inspector_poll(
    inspector: *mut WhereforeInspector,
    world: *mut WhereforeWorld,
) -> WhereforeStatus {
    guard(|| {
        let (inspector, host) = (INSPECTORS.get(inspector)?, WORLDS.get(world)?);
        let mut world = host.write()?;
        inspector.0.lock().map_err(|_| Refusal::broken())?.poll(&mut world);
        Ok(())
    })
}

/// Stops listening, and frees the inspector.
#[unsafe(no_mangle)]
pub extern "C" fn wherefore_inspector_free(inspector: *mut WhereforeInspector) -> WhereforeStatus {
    guard(|| INSPECTORS.remove(inspector))
}
