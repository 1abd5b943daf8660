//! The zeroed memory under a transposition table.

use std::sync::atomic::AtomicU64;

pub(super) enum Pages {
    /// Anonymous pages cost nothing until they are touched, so an easy question stays cheap. And
    /// they can be large pages, which a `Vec` cannot ask for.
    #[cfg(any(unix, windows))]
    Mapped(memmap2::MmapMut),
    /// For where nothing can be mapped, as in a browser.
    Heap(Vec<AtomicU64>),
}

impl Pages {
    /// `None` if there is not so much memory.
    pub fn zeroed(words: usize) -> Option<Self> {
        #[cfg(any(unix, windows))]
        if let Ok(pages) = memmap2::MmapMut::map_anon(words * size_of::<AtomicU64>()) {
            // Only a hint: without large pages every lookup also misses in the page tables.
            #[cfg(target_os = "linux")]
            let _ = pages.advise(memmap2::Advice::HugePage);
            return Some(Self::Mapped(pages));
        }
        Self::on_the_heap(words)
    }

    pub fn on_the_heap(words: usize) -> Option<Self> {
        let mut heap = Vec::new();
        heap.try_reserve_exact(words).ok()?;
        heap.resize_with(words, AtomicU64::default);
        Some(Self::Heap(heap))
    }

    pub fn words(&mut self) -> &mut [AtomicU64] {
        match self {
            // SAFETY: any eight bytes are a valid `AtomicU64`, and the pages are borrowed
            // exclusively for as long as the slice lives.
            #[cfg(any(unix, windows))]
            #[allow(unsafe_code)]
            Self::Mapped(pages) => unsafe { pages.align_to_mut().1 },
            Self::Heap(words) => words,
        }
    }
}
