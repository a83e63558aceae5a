//! Work spread over threads where the `parallel` feature allows. The result never depends on it.

#[cfg(feature = "parallel")]
use rayon::prelude::*;

pub(crate) fn map<T: Send, R: Send>(jobs: Vec<T>, work: impl Fn(T) -> R + Send + Sync) -> Vec<R> {
    #[cfg(feature = "parallel")]
    if jobs.len() > 1 {
        return jobs.into_par_iter().map(work).collect();
    }
    jobs.into_iter().map(work).collect()
}
