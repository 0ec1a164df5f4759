//! Whether the player can be looking at the board. Clocks stop when they cannot.

use leptos::prelude::*;

use crate::platform::{events, page};

thread_local! {
    static DISTRACTIONS: ArcRwSignal<usize> = ArcRwSignal::default();
    static HIDDEN: ArcRwSignal<bool> = ArcRwSignal::default();
}

pub fn follow_visibility() {
    let update = || HIDDEN.with(|hidden| hidden.set(page::is_hidden()));
    update();
    events::on_window("visibilitychange", move |_| update());
}

/// Counts the player as looking elsewhere for as long as the caller's part of the page exists.
pub fn distract() {
    DISTRACTIONS.with(|count| *count.write() += 1);
    on_cleanup(|| DISTRACTIONS.with(|count| *count.write() -= 1));
}

pub(super) fn shed_readers() {
    DISTRACTIONS.with(super::shed);
    HIDDEN.with(super::shed);
}

pub fn is_hidden() -> bool {
    HIDDEN.with(|hidden| hidden.get())
}

pub fn is_elsewhere() -> bool {
    is_hidden() || DISTRACTIONS.with(|count| count.get()) > 0
}
