//! Work that is shared among threads with the feature `threads`, and done in order without it.
//!
//! A browser has no threads, so a result must never depend on which way it was.

#[cfg(feature = "threads")]
use rayon::prelude::*;

/// The result for each item, in the items' order.
pub(crate) fn map<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Send + Sync,
) -> Vec<R> {
    #[cfg(feature = "threads")]
    let items = Vec::from_iter(items).into_par_iter();
    #[cfg(not(feature = "threads"))]
    let items = items.into_iter();
    items.map(work).collect()
}

/// Does the work for each number below `count`, until some of it fails or `is_stopped` says so.
pub(crate) fn try_for_each<E: Send>(
    count: u64,
    is_stopped: impl Fn() -> bool + Send + Sync,
    work: impl Fn(u64) -> Result<(), E> + Send + Sync,
) -> Result<(), E> {
    let unless_stopped = |number| if is_stopped() { None } else { Some(number) };
    #[cfg(feature = "threads")]
    return (0..count).into_par_iter().map(unless_stopped).while_some().try_for_each(work);
    #[cfg(not(feature = "threads"))]
    return (0..count).map_while(unless_stopped).try_for_each(work);
}
