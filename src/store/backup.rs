//! One file that holds everything.

use leptos::prelude::untrack;

use super::documents;
use crate::engine::Unreadable;
use crate::engine::saved::{Document, Restoration};
use crate::platform::json;

pub fn file() -> String {
    let held = |document: Document| Some((document.name(), documents::read_text(document)?));
    json::wrap_backup(&Document::all().into_iter().filter_map(held).collect::<Vec<_>>())
}

/// What restoring `file` would add. It changes nothing.
pub fn preview(file: &str) -> Result<Restoration, Unreadable> {
    untrack(|| Restoration::plan(&json::unwrap_backup(file)?, &documents::read_text))
}

/// Plans afresh, in case another tab has played since the preview. Returns whether all of it reached storage.
pub fn restore(file: &str) -> bool {
    let mut saved = true;
    preview(file).is_ok_and(|plan| {
        for (document, text) in plan.writes {
            saved &= documents::write_text(document, text);
        }
        saved
    })
}
