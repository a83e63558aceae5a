//! Putting thoughts and reasons into words is most of the work of a database, and it only reads, so cores share it.

use std::num::NonZero;
use std::thread;

/// Items for one thread at a time, which bounds the results that are held at once.
const SHARE: usize = 1024;

/// Each item with what `read` makes of it, in the order given.
pub(super) fn read_each<'a, Item: Copy + Send + Sync, Read: Send + 'a>(
    items: &'a [Item],
    read: impl Fn(Item) -> Read + Sync + 'a,
) -> impl Iterator<Item = (Item, Read)> + 'a {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    items.chunks(SHARE * cores).flat_map(move |round| {
        let work = |share: &[Item]| share.iter().map(|item| (*item, read(*item))).collect::<Vec<_>>();
        thread::scope(|scope| {
            let start = |share| (share, thread::Builder::new().spawn_scoped(scope, move || work(share)));
            let started: Vec<_> = round.chunks(SHARE).map(start).collect();
            // A share that the system had no thread for is done here.
            let finished = started.into_iter().flat_map(|(share, thread)| {
                thread.ok().and_then(|thread| thread.join().ok()).unwrap_or_else(|| work(share))
            });
            finished.collect::<Vec<_>>()
        })
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_item_comes_back_in_order() {
        let items: Vec<u32> = (0..70_001).collect();
        assert!(super::read_each(&items, |item| item * 2).eq(items.iter().map(|item| (*item, item * 2))));
    }
}
