//! Classic browser games. The rules are plain Rust and run anywhere:
//!
//! ```
//! use guesswork::engine::word::{Keys, Puzzle, WordGame};
//! use guesswork::engine::{Round, Status};
//!
//! let puzzle = Puzzle::new("banana".parse()?, Keys::english(), 6)?;
//! let mut round = Round::<WordGame>::new(puzzle);
//! round.play("A".parse()?)?;
//! assert_eq!(round.game().pattern().to_string(), "_ A _ A _ A");
//! assert_eq!(round.status(), Status::Playing);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Data flows one way: a tap in `ui` goes to a `store::GameState`, which asks the [`engine`] and
//! writes the new state through `platform`; the view follows. Only the engine and `route` are
//! compiled natively. In a browser, `mount` starts the app.

// Much of the engine is private and called only from the pages. The wasm build finds dead code.
#![cfg_attr(
    any(not(target_arch = "wasm32"), feature = "workers-only"),
    allow(dead_code, unused_imports, unused_macros)
)]
#![forbid(unsafe_code)]
#![warn(missing_docs, clippy::unwrap_used)]

#[macro_use]
mod translate;

pub mod engine;
mod route;

#[cfg(target_arch = "wasm32")]
mod platform;
#[cfg(all(target_arch = "wasm32", not(feature = "workers-only")))]
mod store;
#[cfg(all(target_arch = "wasm32", not(feature = "workers-only")))]
mod ui;

#[cfg(all(target_arch = "wasm32", not(feature = "workers-only")))]
pub use ui::mount;

/// For this package's own worker binary. It is no part of the public interface.
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub fn do_job(name: &str, request: &str) -> Option<String> {
    translate::use_catalogue(Some(platform::catalogue::look_up));
    engine::jobs::answer(name, request, &platform::intl::compose)
}

/// Likewise, for the office worker.
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub fn open_office_file(request: &str) -> Option<String> {
    use engine::jobs::{Job, OpenOffice};
    OpenOffice::answer(request, &str::to_owned)
}
