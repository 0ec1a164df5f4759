//! `#/lists`: bring a list, keep it, share it.

mod editor;
mod preview;
mod saved;
mod sharing;

use leptos::prelude::*;

use super::html::{El, el};
use crate::store::update;
use editor::Draft;

#[component]
pub fn ListsPage() -> El {
    // A list that is being typed is not saved yet.
    update::hold_back();
    let draft = Draft::new();
    el(".lists stack").children([
        el("p.quiet").text("Turn this week's spellings into a game, and share it by one link. No account is needed."),
        saved::shelf(draft),
        el(".columns").children([editor::form(draft), preview::panel(draft)]),
    ])
}
