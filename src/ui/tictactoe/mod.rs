//! `#/tictactoe`

mod scoreboard;
mod tile_board;

use leptos::prelude::*;

use super::html::{El, el};
use super::parts::{CoachButton, Message, ResultBanner, StartButton, actions, field, options, select, text_box};
use super::sounds;
use crate::engine::tictactoe::{Cell, Mark, Opponent, Puzzle, TicTacToe};
use crate::engine::{Game, Named, Slot, Status, Tracked};
use crate::store::settings::{Setting, TICTACTOE_FRIEND, TICTACTOE_MARK, TICTACTOE_NAME, TICTACTOE_OPPONENT};
use crate::store::{GameState, announce};
use scoreboard::Scoreboard;
use tile_board::TileBoard;

type State = GameState<TicTacToe>;

pub fn rules() -> El {
    el("").html(include_str!("rules.html"))
}

#[component]
pub fn TicTacToePage() -> El {
    let state = State::provide(Slot::TicTacToe, deal);
    state.on_move(move |cell, game| {
        announce(&commentary(Some(cell), game));
        // Between friends, somebody in the room has won.
        let friend_won = game.status() == Status::Lost && game.puzzle().opponent() == Opponent::Friend;
        sounds::play_move(if friend_won { Status::Won } else { game.status() }, &sounds::TAP);
    });
    let is_new = move || state.any.status().is_none();
    el(".tictactoe").attr_if("data-new", is_new).children([
        LineUp(),
        Scoreboard(),
        el(".table").child(
            el(".fit")
                .child(TileBoard())
                .child_if(is_new, || el(".first-rules prose").child(el("h2").text("Three in a row")).child(rules())),
        ),
        el(".notes").children([NextPlayer(), ResultBanner(), Message()]),
        actions([CoachButton(), StartButton()]),
    ])
}

fn chosen_line_up() -> Puzzle {
    Puzzle::new(TICTACTOE_OPPONENT.choice(), TICTACTOE_MARK.choice(), Mark::X)
        .with_names(&TICTACTOE_NAME.text(), &TICTACTOE_FRIEND.text())
}

fn deal(state: State) {
    let line_up = chosen_line_up();
    let score = scoreboard::score(state, &line_up);
    state.start(line_up.opponent().id(), line_up.following(score));
    sounds::play(&sounds::START);
    state.with(|game| {
        announce(&format!(
            "New game. {}",
            commentary(Cell::all().find(|&cell| game.board().mark_at(cell).is_some()), game)
        ))
    });
}

fn commentary(last: Option<Cell>, game: &TicTacToe) -> String {
    let (board, puzzle) = (game.board(), game.puzzle());
    let played = last.map(|cell| format!("{} takes {}. ", puzzle.name_of(board.turn().other()), cell.place()));
    let next = match board.winner() {
        Some(winner) => format!("{} has won.", puzzle.name_of(winner)),
        None if game.status() == Status::Drawn => game.ending().detail,
        None => format!("{} to play.", puzzle.name_of(board.turn())),
    };
    played.unwrap_or_default() + &next
}

#[component]
fn LineUp() -> El {
    let game = State::get().any;
    let is_friend = || TICTACTOE_OPPONENT.choice::<Opponent>() == Opponent::Friend;
    let name =
        |label, setting: Setting| field(label, text_box(setting).attr("maxlength", &Puzzle::MAX_NAME.to_string()));
    let players = el(".players").child_if(is_friend, move || {
        el(".players").children([name("X's name", TICTACTOE_NAME), name("O's name", TICTACTOE_FRIEND)])
    });
    let players = players.child_if(
        move || !is_friend(),
        move || {
            el(".players")
                .children([select("Play as", TICTACTOE_MARK, Mark::choices()), name("Your name", TICTACTOE_NAME)])
        },
    );
    options(
        move || format!("Playing: {}", game.level_name()),
        [select("Opponent", TICTACTOE_OPPONENT, Opponent::choices()), players],
    )
}

#[component]
fn NextPlayer() -> El {
    let state = State::get();
    let turn = move || state.with(|game| game.board().turn()).unwrap_or(Mark::X);
    el("p.next-player")
        .attr_if("hidden", move || !state.any.is_playing())
        .live_attr("data-mark", move || turn().id())
        .text("Next player: ")
        .child(
            el("b").live_text(move || state.with(|game| game.puzzle().name_of(turn()).to_owned()).unwrap_or_default()),
        )
}
