//! Putting thoughts and reasons into words is most of the work of a database, and it only reads, so cores share it.

use std::num::NonZero;
use std::sync::mpsc::sync_channel;
use std::thread;

/// Rounds of reading that a thread may be ahead, which bounds the results that are held at once.
const AHEAD: usize = 2;

/// Gives each item to `write` with what `read` makes of it, in order. Other threads read `share` items at a time
/// meanwhile.
pub(super) fn read_each<Item: Copy + Sync, Read: Send, Failure>(
    items: &[Item],
    share: usize,
    read: impl Fn(Item) -> Read + Sync,
    mut write: impl FnMut(Item, Read) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let work = &|share: &[Item]| share.iter().map(|item| read(*item)).collect::<Vec<_>>();
    thread::scope(|scope| {
        let start = |core: usize| {
            let (sender, receiver) = sync_channel(AHEAD);
            let mut shares = items.chunks(share).skip(core).step_by(cores);
            drop(
                thread::Builder::new()
                    .spawn_scoped(scope, move || shares.all(|share| sender.send(work(share)).is_ok())),
            );
            receiver
        };
        let receivers: Vec<_> = (0..cores).map(start).collect();
        for (share, receiver) in items.chunks(share).zip(receivers.iter().cycle()) {
            // A share that the system had no thread for is done here.
            let results = receiver.recv().unwrap_or_else(|_| work(share));
            share.iter().zip(results).try_for_each(|(item, result)| write(*item, result))?;
        }
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_item_comes_back_in_order() {
        let items: Vec<u32> = (0..70_001).collect();
        let mut written = Vec::new();
        let write = |item, doubled| {
            if item < 70_000 {
                written.push((item, doubled));
                Ok(())
            } else {
                Err("full")
            }
        };
        assert_eq!(super::read_each(&items, 100, |item| item * 2, write), Err("full"));
        assert!(written.into_iter().eq((0..70_000).map(|item| (item, item * 2))));
    }
}
