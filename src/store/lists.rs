//! The player's word lists, and the practice in hand.

use super::documents;
use crate::engine::lists::{Library, Practice, WordList};
use crate::engine::saved::Document;
use crate::platform::device;

/// Reactive.
pub fn library() -> Library {
    documents::read(Document::Lists).unwrap_or_default()
}

/// Adds `list`, in place of the one named `replacing`. Returns an honest sentence about it.
pub fn keep(list: WordList, replacing: Option<&str>) -> String {
    let mut name = String::new();
    let saved = documents::update(Document::Lists, |library: &mut Library| {
        replacing.inspect(|old| library.remove(old));
        name = library.add(list);
    });
    device::ask_to_persist();
    if saved {
        format!("Saved “{name}”.")
    } else {
        format!("“{name}” lasts only until you close this page. Download it to keep it.")
    }
}

pub fn delete(name: &str) {
    documents::update(Document::Lists, |library: &mut Library| library.remove(name));
}

/// Reactive.
pub fn practice() -> Option<Practice> {
    documents::read(Document::Practice)
}

pub fn set_practice(practice: &Practice) {
    documents::write(Document::Practice, practice);
}
