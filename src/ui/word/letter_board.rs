//! The keys.

use leptos::prelude::*;

use super::State;
use crate::engine::joined;
use crate::engine::word::{KeyState, Keys, Letter, Move, WordGame};
use crate::store::memo;
use crate::store::settings::{KeyLayout, WORD_KEYS};
use crate::ui::html::{El, el};
use crate::ui::keyboard;
use crate::ui::parts::{Spot, grid, grid_buttons};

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
        .live_children(move || {
            let labels = keys();
            grid_buttons(move || spots(state, &keys()), &|key, index, _| {
                key.attr("class", "key").text(&labels[index].to_string())
            })
        })
}

fn spots(state: State, keys: &[Letter]) -> Vec<Spot> {
    let (game, is_playing, hinted) = (state.with(WordGame::clone), state.any.is_playing(), state.any.hinted());
    let spot = |&key: &Letter| {
        let (look, news) = match game.as_ref().map(|game| game.key_state(key)) {
            Some(KeyState::Hit) => ("hit", ", in the word"),
            Some(KeyState::Miss) => ("miss", ", not in the word"),
            _ if is_playing => ("free", ""),
            _ => ("idle", ""),
        };
        Spot { look, label: format!("{key}{news}"), is_off: look != "free", is_hinted: hinted.contains(key.as_char()) }
    };
    keys.iter().map(spot).collect()
}
