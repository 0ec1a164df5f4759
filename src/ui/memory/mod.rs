//! The Memory games. They share one board, and differ in their deck, their limits and their look.

mod card_board;
mod commentary;
pub mod heroes;
pub mod smileys;
pub mod word_pairs;

use leptos::prelude::*;

use super::html::{El, Live, el};
use super::parts::{
    CoachButton, Message, PauseCover, ResultBanner, StartButton, actions, best_table, challenge_dialog, dialog,
    icon_button, pause_or_challenge, round_link,
};
use super::sounds;
use crate::engine::count;
use crate::engine::memory::{self, Deck, Limits, Memory};
use crate::platform::{entropy, page};
use crate::store::settings::Setting;
use crate::store::{GameState, announce, effect};
use card_board::card_board;

type State = GameState<Memory>;

/// Untimed rounds are filed apart, which keeps them off the tables.
fn deal(state: State, deck: Deck, pairs: u8, limits: Limits, level: &str) {
    state.start(
        if limits.time().is_some() { level } else { "untimed" },
        memory::deal(deck, pairs, limits, &mut entropy::rng()),
    );
    introduce();
}

fn introduce() {
    sounds::play(&sounds::START);
    State::get().with(|game| announce(&format!("New game of {}.", count(game.cards() / 2, "pair"))));
}

/// The layout of every Memory game. `cards` is how many lie on the table before the first round.
fn table(options: El, counters: El, cards: fn() -> usize) -> El {
    commentary::follow(State::get());
    let challenging = RwSignal::new(false);
    el(".memory-game").children([
        options,
        counters,
        el(".table").child(el(".fit").children([card_board(cards), PauseCover(), ResultBanner()])),
        Message(),
        actions([pause_or_challenge(challenging), CoachButton(), StartButton()]),
        challenge_dialog(challenging, round_link),
    ])
}

/// One figure over the board. It is left out while `value` is `None`.
fn counter(label: &'static str, value: impl Live<Option<String>> + Copy) -> El {
    el("p")
        .attr_if("hidden", move || value().is_none())
        .text(label)
        .child(el("b").live_text(move || value().unwrap_or_default()))
}

fn pairs_found(cards_before_start: fn() -> usize) -> El {
    let state = State::get();
    counter("Pairs: ", move || {
        let (found, cards) =
            state.with(|game| (game.pairs_found(), game.cards())).unwrap_or_else(|| (0, cards_before_start()));
        Some(format!("{found}/{}", cards / 2))
    })
}

/// `before` is what the clock will start from.
fn time_left(before: fn() -> Limits) -> El {
    let state = State::get();
    counter("Time left: ", move || {
        let seconds = state.with(|game| game.seconds_left(state.time_shown()));
        let seconds = seconds.unwrap_or_else(|| before().time().map(|ms| ms / 1000))?;
        Some(format!("{}:{:02}", seconds / 60, seconds % 60))
    })
}

/// A button that opens the table of the chosen level.
fn best_ten(level: impl Live<(&'static str, &'static str)> + Copy) -> El {
    let (game, open) = (State::get().any, RwSignal::new(false));
    el("").children([
        icon_button("scores", "Best ten", move || open.set(true)),
        dialog("Best ten", open, move || {
            let (id, name) = level();
            el("").children([el("h3").text(name), best_table(&game.results(), id, game.slot())])
        }),
    ])
}

/// Lets the style sheets paint the whole page, bars included, with the chosen backdrop.
fn follow_backdrop(setting: Setting) {
    effect(move || page::mark_root("data-backdrop", &setting.text()));
}
