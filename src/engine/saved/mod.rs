//! The stored formats. They are permanent: docs/formats.md describes each, and tests/fixtures freezes it.
//!
//! Every stored value is lines of text. `platform::json` wraps them with their version using the
//! browser's own JSON, which spares the download a parser and its float tables.

mod backup;
pub(crate) mod mask;
mod pairs;
mod results;
mod save;

use super::Unreadable;
pub(crate) use backup::{Document, MAX_BACKUP, Restoration};
pub(crate) use pairs::Pairs;
pub(crate) use results::{Outcome, Record, Results, Tally};
pub(crate) use save::{RoundId, Save, Ticket};

/// The version of every stored value, link and backup that this release writes.
pub(crate) const VERSION: u32 = 1;

/// Something kept under one storage key, as lines joined by `\n`.
pub(crate) trait Format: Sized {
    fn encode(&self) -> String;
    fn decode(text: &str) -> Result<Self, Unreadable>;
}

pub(crate) fn check_version(version: u32) -> Result<(), Unreadable> {
    match version {
        0 => Err(Unreadable::Invalid("version")),
        VERSION => Ok(()),
        _ => Err(Unreadable::Newer),
    }
}
