//! What the one live region is saying.

use leptos::prelude::*;

thread_local! {
    static ANNOUNCEMENT: ArcRwSignal<String> = ArcRwSignal::default();
}

pub fn announce(text: &str) {
    ANNOUNCEMENT.with(|said| {
        // A live region speaks only when it changes, so a repeat gets an invisible difference.
        let repeat = *said.read_untracked() == text;
        said.set(format!("{text}{}", if repeat { "\u{a0}" } else { "" }));
    });
}

pub fn announcement() -> String {
    ANNOUNCEMENT.with(|said| said.get())
}
