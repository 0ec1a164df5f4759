//! The nine tiles.

use leptos::prelude::*;

use super::State;
use crate::engine::tictactoe::{Cell, Mark};
use crate::engine::{Named, sentence_case};
use crate::ui::html::{El, el};
use crate::ui::keyboard;
use crate::ui::parts::{grid, grid_button};

/// Both marks, a little uneven, as a pen leaves them. The style sheet draws the one that is played.
const STROKES: &str = r#"<svg viewBox="0 0 100 100" aria-hidden="true"><path class="x" pathLength="1" d="M25 23q24 24 52 55"/><path class="x" pathLength="1" d="M75 22Q48 48 24 77"/><path class="o" pathLength="1" d="M55 22C34 18 20 35 22 54c3 29 49 34 56 3 4-20-10-35-35-31"/></svg>"#;

#[component]
pub fn TileBoard() -> El {
    let state = State::get();
    keyboard::on_key(move |typed| typed.parse().map(|cell| state.play(cell)).is_ok());
    // The computer has already replied; only the drawing of its mark, and of what follows, waits.
    let is_reply =
        move |cell| state.with(|game| game.board().mark_at(cell).is_some_and(|mark| game.puzzle().is_computer(mark)));
    let reply = move || state.live_move().filter(|&cell| is_reply(cell) == Some(true));

    let tile = move |cell: Cell| {
        let mark = move || state.with(|game| game.board().mark_at(cell)).flatten().map(Mark::name);
        grid_button(cell.index())
            .live_attr("aria-label", move || format!("{}, {}", sentence_case(&cell.place()), mark().unwrap_or("empty")))
            .live_attr("data-mark", move || mark().unwrap_or_default())
            .attr_if("data-reply", move || reply() == Some(cell))
            .attr_if("data-lit", move || state.with(|game| game.is_highlighted(cell)) == Some(true))
            .attr_if("data-hinted", move || state.any.is_hinted(&cell.to_string()))
            .off_if(move || mark().is_some() || !state.any.is_playing())
            .html(STROKES)
    };
    grid(el(".board tiles"), "Board", move |index| Cell::all().nth(index).into_iter().for_each(|cell| state.play(cell)))
        .children(Cell::all().map(tile))
}
