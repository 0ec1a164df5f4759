//! The keys.

use leptos::prelude::*;

use super::State;
use crate::engine::joined;
use crate::engine::word::{KeyState, Keys, Letter, Move};
use crate::store::memo;
use crate::store::settings::{KeyLayout, WORD_KEYS};
use crate::ui::html::{El, el};
use crate::ui::keyboard;
use crate::ui::parts::{grid, grid_button};

#[component]
pub fn LetterBoard() -> El {
    let state = State::get();
    let guess = move |key| state.play(Move::Guess(key));
    keyboard::on_key(move |typed| typed.parse().map(guess).is_ok());

    let layout = memo(move || {
        let keys = state.with(|game| game.puzzle().keys().clone()).unwrap_or_else(Keys::english);
        let qwerty = keys.qwerty().filter(|_| WORD_KEYS.choice::<KeyLayout>() == KeyLayout::Qwerty);
        joined(qwerty.as_deref().unwrap_or(keys.letters()), "")
    });
    let keys = move || layout.get().chars().filter_map(Letter::new).collect::<Vec<_>>();
    let shape = move || match layout.get() {
        layout if layout.starts_with("QWERTY") => "qwerty",
        layout if layout.chars().count() > 28 => "crowded",
        _ => "abc",
    };

    grid(el(".board letters"), "Letters", move |index| keys().get(index).copied().into_iter().for_each(guess))
        .live_attr("data-shape", shape)
        .live_children(move || keys().into_iter().enumerate().map(move |(index, key)| key_button(state, index, key)))
}

fn key_button(state: State, index: usize, key: Letter) -> El {
    let look = move || match state.with(|game| game.key_state(key)) {
        Some(KeyState::Hit) => ("key hit", ", in the word"),
        Some(KeyState::Miss) => ("key miss", ", not in the word"),
        _ if state.any.is_playing() => ("key", ""),
        _ => ("key idle", ""),
    };
    grid_button(index)
        .live_attr("class", move || look().0)
        .live_attr("aria-label", move || format!("{key}{}", look().1))
        .attr_if("data-hinted", move || state.any.is_hinted(&key.to_string()))
        .off_if(move || look().0 != "key")
        .text(&key.to_string())
}
