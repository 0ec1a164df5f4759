//! The stored formats that the games share. They are permanent: docs/formats.md describes each, and
//! tests/fixtures freezes it.

mod format;
pub(crate) mod mask;
mod pairs;
mod results;
mod round_id;
mod save;

pub(crate) use format::{Format, Storable, Stored, check_version, why_unreadable, without_byte_order_mark};
pub(crate) use pairs::Pairs;
pub(crate) use results::{Outcome, Record, Results};
pub(crate) use round_id::RoundId;
pub(crate) use save::{Attempt, RoundMeta, Save};
