//! Work spread over threads where the `parallel` feature allows. The result never depends on it.

use std::ops::Range;

#[cfg(feature = "parallel")]
use rayon::prelude::*;

use crate::state::mind::Mind;

pub(super) fn map<T: Send, R: Send>(jobs: Vec<T>, work: impl Fn(T) -> R + Send + Sync) -> Vec<R> {
    #[cfg(feature = "parallel")]
    if jobs.len() > 1 {
        return jobs.into_par_iter().map(work).collect();
    }
    jobs.into_iter().map(work).collect()
}

/// Runs each job on its range of minds: side by side if the ranges are apart and in order, and otherwise in turn.
pub(super) fn map_minds<T: Send, R: Send>(
    minds: &mut [Mind],
    jobs: Vec<(Range<usize>, T)>,
    work: impl Fn(&mut [Mind], usize, T) -> R + Send + Sync,
) -> Vec<R> {
    if jobs.windows(2).any(|pair| pair[0].0.end > pair[1].0.start) {
        return jobs.into_iter().map(|(_, job)| work(minds, 0, job)).collect();
    }
    let (mut rest, mut passed) = (minds, 0);
    let mut parts = Vec::with_capacity(jobs.len());
    for (range, job) in jobs {
        let (part, after) = std::mem::take(&mut rest).split_at_mut(range.end - passed);
        parts.push((part, passed, job));
        (rest, passed) = (after, range.end);
    }
    map(parts, |(part, first, job)| work(part, first, job))
}
