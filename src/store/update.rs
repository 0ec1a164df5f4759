//! When a new release may be offered: only where the reload would interrupt and lose nothing.

use leptos::prelude::*;

use super::documents;
use crate::platform::offline;

thread_local! {
    static HOLDS: ArcRwSignal<usize> = ArcRwSignal::default();
}

/// Keeps the offer back for as long as the caller's part of the page exists.
pub fn hold_back() {
    HOLDS.with(|holds| *holds.write() += 1);
    on_cleanup(|| HOLDS.with(|holds| *holds.write() -= 1));
}

/// Returns a reactive test of whether to offer it now.
pub fn watch() -> impl Fn() -> bool + Send + Sync {
    let is_ready = RwSignal::new(false);
    offline::when_update_is_ready(move || is_ready.set(true));
    move || is_ready.get() && HOLDS.with(|holds| holds.get()) == 0 && documents::is_all_saved()
}
