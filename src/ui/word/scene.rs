//! The cat and its balloons, one for each chance. The style sheet does all the moving.

use leptos::prelude::*;

use super::State;
use crate::engine::word::{Level, Move, WordGame};
use crate::engine::{Game, Status};
use crate::store::settings::WORD_LEVEL;
use crate::ui::html::{El, el};

/// Before the first round, the chances that the chosen level will give.
fn chances_left(state: State) -> u8 {
    state.with(WordGame::chances_left).unwrap_or_else(|| WORD_LEVEL.choice::<Level>().chances())
}

#[component]
pub fn Scene() -> El {
    let state = State::get();
    let mood = move || match state.with(WordGame::status) {
        Some(Status::Won) => "won",
        Some(Status::Lost) => "lost",
        _ if chances_left(state) <= 2 => "worried",
        _ => "calm",
    };
    let just_popped = move || match state.live_move() {
        Some(Move::Guess(key)) if state.with(|game| game.places_of(key)) == Some(0) => {
            (chances_left(state) + 1).to_string()
        }
        _ => String::new(),
    };
    let sky = el(".sky")
        .live_attr("data-mood", mood)
        .live_attr("data-popped", just_popped)
        .live_attr("data-left", move || chances_left(state).to_string())
        .template("#balloons");
    el(".scene").children([sky, ChanceCounter()])
}

#[component]
fn ChanceCounter() -> El {
    let state = State::get();
    el("p.chances").live_text(move || format!("Chances left: {}", chances_left(state)))
}
