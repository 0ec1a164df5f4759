//! `#/lists`: bring a list, keep it, share it.

mod editor;
mod preview;
mod saved;
mod sharing;

use leptos::prelude::*;

use super::html::{El, el};
use editor::Draft;

#[component]
pub fn ListsPage() -> El {
    let draft = Draft::new();
    el(".lists stack").children([
        el("p.quiet").text("Turn this week's spellings into a game, and share it by one link. No account is needed."),
        saved::shelf(draft),
        el(".columns").children([editor::form(draft), preview::panel(draft)]),
    ])
}
