//! The app's state. Storage is the one source of truth, and every signal here is derived from it,
//! so a reload and a second tab need no code of their own.

pub mod address;
mod any_game;
pub mod attention;
pub mod backup;
mod challenges;
mod clock;
mod coaching;
pub mod documents;
mod game_state;
pub mod lists;
pub mod settings;
pub mod update;
mod voice;

use leptos::prelude::*;

pub use any_game::AnyGame;
pub use game_state::GameState;
pub use voice::{announce, announcement};

/// A Leptos signal holds on to readers that have gone, so one that outlives the pages would grow with each.
pub fn shed_old_readers() {
    documents::shed_readers();
    attention::shed_readers();
}

/// Live readers are woken first, and sign up again as they run.
fn shed(signal: &(impl Notify + leptos::reactive::graph::Source)) {
    signal.notify();
    signal.clear_subscribers();
}

/// An effect. Boxing the closure keeps a single copy of the effect machinery in the download.
pub fn effect(run: impl FnMut() + 'static) {
    fn boxed(run: Box<dyn FnMut()>) {
        Effect::new(run);
    }
    boxed(Box::new(run));
}

/// A derived value that tells its readers only when it changes. Each `T` costs about 1 kB of download.
pub fn memo<T: PartialEq + Send + Sync + 'static>(derive: impl Fn() -> T + Send + Sync + 'static) -> Memo<T> {
    fn boxed<T: PartialEq + Send + Sync + 'static>(derive: Box<dyn Fn() -> T + Send + Sync>) -> Memo<T> {
        Memo::new(move |_| derive())
    }
    boxed(Box::new(derive))
}
