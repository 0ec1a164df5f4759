//! The running score.

use leptos::prelude::*;

use super::{State, chosen_line_up};
use crate::engine::Named;
use crate::engine::tictactoe::{Mark, Puzzle, Score};
use crate::store::{announce, memo, settings};
use crate::ui::html::{El, Live, el};
use crate::ui::parts::button;

/// The results are never rewritten, so a reset is a note of where to count from.
fn reset_setting(line_up: &Puzzle) -> String {
    format!("tictactoe.reset.{}", line_up.pair_id())
}

pub fn score(state: State, line_up: &Puzzle) -> Score {
    let reset = settings::read(&reset_setting(line_up)).and_then(|id| id.parse().ok());
    Score::of(line_up, state.any.results().records(), reset)
}

#[component]
pub fn Scoreboard() -> El {
    let state = State::get();
    // As text, so that the results are read again for a new pair but not for every move.
    let players = memo(move || {
        let in_play = state.with(|game| game.puzzle().clone()).filter(|_| state.any.is_playing());
        in_play.unwrap_or_else(chosen_line_up).to_string()
    });
    let line_up = move || players.get().parse().unwrap_or_else(|_| chosen_line_up());
    let score = memo(move || score(state, &line_up()));

    let side = |mark: Mark| {
        let name = move || match line_up() {
            line_up if line_up.is_computer(mark) => format!("Computer ({})", mark.name()),
            line_up if line_up.name_of(mark) == mark.name() => mark.name().to_owned(),
            line_up => format!("{} ({})", line_up.name_of(mark), mark.name()),
        };
        figure(name, move || score.get().wins(mark)).attr("data-mark", mark.id())
    };
    let reset = move || {
        if let Some(last) = state.any.results().records().last() {
            settings::write(&reset_setting(&line_up()), &last.id.to_string());
            announce("The score is back to nothing.");
        }
    };
    el(".scoreboard").children([
        el("dl").children([side(Mark::X), figure(|| "Draws".to_owned(), move || score.get().draws), side(Mark::O)]),
        button("Reset", reset).attr("aria-label", "Reset score").off_if(move || score.get().games() == 0),
    ])
}

fn figure(name: impl Live<String>, value: impl Live<usize>) -> El {
    el("").children([el("dt").live_text(name), el("dd").live_text(move || value().to_string())])
}
