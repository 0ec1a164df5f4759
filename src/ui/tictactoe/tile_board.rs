//! The nine tiles.

use leptos::prelude::*;

use super::State;
use crate::engine::tictactoe::{Cell, Mark, TicTacToe};
use crate::engine::{Named, sentence_case};
use crate::ui::html::{El, el};
use crate::ui::keyboard;
use crate::ui::parts::{Spot, grid, grid_buttons};

/// Both marks, a little uneven, as a pen leaves them. The style sheet draws the one that is played.
const STROKES: &str = r#"<svg viewBox="0 0 100 100" aria-hidden="true"><path class="x" pathLength="1" d="M25 23q24 24 52 55"/><path class="x" pathLength="1" d="M75 22Q48 48 24 77"/><path class="o" pathLength="1" d="M55 22C34 18 20 35 22 54c3 29 49 34 56 3 4-20-10-35-35-31"/></svg>"#;

#[component]
pub fn TileBoard() -> El {
    let state = State::get();
    keyboard::on_key(move |typed| typed.parse().map(|cell| state.play(cell)).is_ok());
    let dress = |tile: El, _, spot: RwSignal<Spot>| {
        tile.live_attr("data-mark", move || spot.get().look.get(..1).unwrap_or_default())
            .attr_if("data-reply", move || spot.get().look.ends_with("reply"))
            .html(STROKES)
    };
    let is_lit = move |cell| move || state.with(|game| game.is_highlighted(cell)) == Some(true);
    let tiles = grid_buttons(move || spots(state), &dress).into_iter().zip(Cell::all());
    grid(el(".board tiles"), "Board", move |index| Cell::all().nth(index).into_iter().for_each(|cell| state.play(cell)))
        .children(tiles.map(|(tile, cell)| tile.attr_if("data-lit", is_lit(cell))))
}

fn spots(state: State) -> Vec<Spot> {
    let (game, is_playing) = (state.with(TicTacToe::clone), state.any.is_playing());
    let (live_move, hinted) = (state.live_move(), state.any.hinted());
    let spot = |cell: Cell| {
        let mark = game.as_ref().and_then(|game| game.board().mark_at(cell));
        // The computer has already replied; only the drawing of its mark, and of what follows, waits.
        let is_reply =
            |mark| live_move == Some(cell) && game.as_ref().is_some_and(|game| game.puzzle().is_computer(mark));
        let look = match mark {
            Some(Mark::X) if is_reply(Mark::X) => "X reply",
            Some(Mark::O) if is_reply(Mark::O) => "O reply",
            _ => mark.map_or("", Mark::id),
        };
        Spot {
            look,
            label: format!("{}, {}", sentence_case(&cell.place()), mark.map_or("empty", Mark::name)),
            is_off: mark.is_some() || !is_playing,
            is_hinted: hinted == cell.to_string(),
        }
    };
    Cell::all().map(spot).collect()
}
