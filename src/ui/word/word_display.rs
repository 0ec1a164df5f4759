//! The word, with a dash for each hidden letter.

use leptos::prelude::*;

use super::State;
use crate::engine::word::{Move, Pattern, Tile, WordGame};
use crate::engine::{Game, Status};
use crate::ui::html::{El, el};

#[component]
pub fn WordDisplay() -> El {
    let state = State::get();
    let pattern = move || state.with(WordGame::pattern).unwrap_or_default();
    let label = move || state.with(|game| format!("The word: {}", game.pattern().spoken()));
    // A miss leaves the tiles as they are.
    let tiles = move || format!("{} {}", pattern(), state.with(WordGame::status) == Some(Status::Lost));
    let word = el(".word")
        .attr("data-testid", "word")
        .attr("role", "img")
        .attr("translate", "no")
        .live_attr("aria-label", move || label().unwrap_or_else(|| "No word yet".to_owned()))
        .live_attr("style", move || format!("--across:{}", tiles_across(&pattern())))
        .keyed_children(tiles, move || parts(&pattern(), state.live_move()));
    el(".word-space").child(word)
}

/// The style sheet sizes the tiles so that this many fit on a line. Anything longer takes two or three.
fn tiles_across(pattern: &Pattern) -> usize {
    match pattern.tiles().len() {
        tiles @ ..=16 => tiles.max(1),
        tiles => (tiles / 2 + 4).min(24),
    }
}

/// A phrase wraps between its words.
fn parts(pattern: &Pattern, live_move: Option<Move>) -> Vec<El> {
    let just_played = live_move.map(|mv| mv.to_string());
    let tile = |tile: &Tile| {
        let selector = match tile {
            Tile::Hidden => "span.hidden",
            Tile::Found(text) if Some(text) == just_played.as_ref() => "span.fresh",
            Tile::Found(_) => "span",
            Tile::Missed(_) => "span.missed",
            Tile::Given(_) => "span.given",
        };
        el(selector).text(tile.text())
    };
    let parts = pattern.tiles().split_inclusive(|tile| tile.text() == " ");
    parts.map(|part| el("span.part").children(part.iter().map(tile))).collect()
}
