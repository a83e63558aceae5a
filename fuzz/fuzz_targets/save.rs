//! Saves and recordings, with the length and the checksum put right so that the loader goes on to the body.
#![no_main]

use wherefore::{SAVE_FORMAT, World};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut bytes = bytes.to_vec();
    if let Some((header, body)) = bytes.split_at_mut_checked(28) {
        header[12..20].copy_from_slice(&(body.len() as u64).to_le_bytes());
        header[20..].copy_from_slice(&xxhash_rust::xxh3::xxh3_64_with_seed(body, SAVE_FORMAT.into()).to_le_bytes());
    }
    let mut world = wherefore_fuzz::START.clone();
    if let Ok(world) = world.load(&bytes).map(|_| world).or_else(|_| World::replay(&bytes)) {
        wherefore_fuzz::exercise(world);
    }
});
