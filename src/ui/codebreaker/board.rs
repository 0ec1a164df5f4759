//! The Game screen.

use leptos::prelude::*;

use super::editor::Editor;
use super::ms_mind::{self, Mood};
use super::{Screen, Screens, State, pegs, setup};
use crate::engine::codebreaker::{Code, Codebreaker, FULL_BALANCE, Limits, Move, Row, dollars};
use crate::engine::{Game, Tracked, count};
use crate::platform::page;
use crate::store::{announce, effect, memo};
use crate::ui::html::{El, el};
use crate::ui::parts::{
    CoachButton, Message, PauseCover, ResultBanner, StartButton, actions, button, challenge_dialog, icon,
    pause_or_challenge, round_link,
};
use crate::ui::sounds;

/// Leaving a review can bring back a whole board of rows, which is too much for a slow phone to build at once.
const ROWS_A_FRAME: usize = 2;

#[component]
pub fn Board() -> El {
    let (state, screens, editor) = (State::get(), Screens::get(), Editor::for_guess());
    let (game, challenging) = (state.any, RwSignal::new(false));
    let rows_left = move || format!("{} left", count(state.with(Codebreaker::rows_left).unwrap_or_default(), "row"));
    let chip = el("button.chip").on_press(move || screens.show(Screen::Player));
    let revealed = move || state.with(Codebreaker::revealed).flatten().map(pegs::row);

    el(".code-game").children([
        Terminal(),
        el(".code-bar").children([
            chip.children([
                el("span.unseen").text("Options: "),
                el("span").live_text(move || game.level_name()),
                icon("next"),
            ]),
            el("p").attr_if("hidden", move || game.is_over()).live_text(rows_left),
            pause_or_challenge(challenging),
        ]),
        el(".table").children([
            played_rows(editor),
            el(".current")
                .attr_if("hidden", move || game.is_over() || game.is_paused())
                .children([editor.places(), editor.erase_button()]),
            el("").live_children(move || hinted_row(editor)),
            PauseCover(),
        ]),
        el(".tray").children([
            Message(),
            editor.palette().attr_if("hidden", move || game.is_over()),
            ResultBanner().child(el(".revealed").live_children(revealed)),
        ]),
        actions([
            CoachButton(),
            StartButton(),
            button("Check code", move || editor.submit())
                .primary_if(move || !game.is_paused())
                .off_if(move || game.is_paused())
                .attr_if("hidden", move || game.is_over()),
        ]),
        challenge_dialog(challenging, move || {
            el(".stack").children([round_link(), button("Set your own code", move || screens.show(Screen::SetCode))])
        }),
    ])
}

/// Ms. Mind, what she says, and the money.
#[component]
fn Terminal() -> El {
    let state = State::get();
    let mood = move || state.with(Mood::of).unwrap_or(Mood::Smug);
    let balance = move || state.with(|game| game.balance(state.time_shown())).unwrap_or(FULL_BALANCE);
    let clue = clue(state);
    let speech = move || {
        let turn = state.with(|game| game.rows().len()).unwrap_or_default();
        let player = setup::player_id().unwrap_or_else(|_| "dear".to_owned());
        if clue.get().is_empty() || state.any.is_over() {
            mood().remark(turn, &player)
        } else {
            format!("Oops! {}", clue.get())
        }
    };
    el(".terminal").attr_if("data-still", move || state.any.is_paused()).children([
        ms_mind::portrait(mood),
        el("p.speech").live_text(speech),
        el("p.balance").child(el("span.unseen").text("Balance: ")).live_text(move || dollars(balance())),
        el(".meter").live_attr("style", move || format!("--full:{}%", balance() * 100 / FULL_BALANCE)),
    ])
}

/// Ms. Mind's clue, or nothing. It is worked out once, not on every tick.
fn clue(state: State) -> Memo<String> {
    let due =
        memo(move || state.with(|game| game.clue_due(state.any.play_time())).flatten().map_or(0, |rows| rows + 1));
    let clue = memo(move || {
        state.any.track_round();
        let rows = due.get().checked_sub(1);
        untrack(|| state.with(|game| game.clue_after(rows?))).flatten().map(|clue| clue.to_string()).unwrap_or_default()
    });
    effect(move || {
        // A clue that a row brings on is spoken with that row's reply.
        if !clue.get().is_empty() && untrack(|| state.with(Codebreaker::rows_left) > Some(1) && state.any.is_playing())
        {
            announce(&format!("Ms. Mind lets slip: {}", clue.get()));
        }
    });
    clue
}

fn played_rows(editor: Editor) -> El {
    let state = State::get();
    let played = move || state.with(|game| game.rows().len()).unwrap_or_default();
    let drawn = RwSignal::new(untrack(played));
    let ready = memo(move || played().min(drawn.get() + ROWS_A_FRAME));
    effect(move || {
        let ready = ready.get();
        page::after_frame(move || drawn.set(ready));
    });
    let shown = memo(move || if state.any.is_paused() { 0 } else { ready.get() });
    effect(move || {
        shown.get();
        page::keep_at_end(".rows");
    });
    // Each row has a key of its own, so that a new one leaves the others be.
    let place = move |list: El, index: usize| {
        let row = move || state.with(|game| game.rows().get(index).copied()).flatten().filter(|_| index < shown.get());
        list.keyed_children(
            move || row().map(|row| format!("{} {}", row.guess, row.feedback)).unwrap_or_default(),
            move || row().map(|row| vec![played_row(editor, index + 1, row)]).unwrap_or_default(),
        )
    };
    (0..Limits::ROWS.1.into()).fold(el("ol.rows").attr("aria-label", "Rows played"), place)
}

fn hinted_row(editor: Editor) -> Option<El> {
    let game = State::get().any;
    let row = game.hinted().parse().ok().filter(|row: &Code| row.pegs() > 0 && !game.is_paused())?;
    let copy = el("button.hinted-row").attr("aria-label", &format!("Use this row: {}", row.spoken()));
    Some(copy.on_press(move || editor.copy(row)).child(pegs::row(row)).text("Use this row"))
}

fn played_row(editor: Editor, number: usize, row: Row) -> El {
    let copy = el("button")
        .attr("aria-label", &format!("Copy row {number}: {}", row.guess.spoken()))
        .attr("title", "Copy this row")
        .on_press(move || editor.copy(row.guess))
        .children([el("small").text(&format!("{number:02}")).child(icon("copy")), pegs::row(row.guess)]);
    el("li").children([copy, pegs::feedback(row.feedback).attr("data-testid", "feedback")])
}

pub fn comment_on_moves(state: State) {
    state.on_move(move |mv, game| {
        let reply = game.rows().last().filter(|_| mv != Move::TimeUp).map(|row| format!("{}. ", row.feedback));
        let outlook = match game.revealed() {
            Some(code) => {
                // The button that was pressed is about to go.
                page::focus_soon(".result h2");
                format!("{} The code was {}.", game.ending().detail, code.spoken())
            }
            None => {
                let clue = game
                    .clue_due(game.played())
                    .filter(|_| game.rows_left() == 1)
                    .and_then(|rows| game.clue_after(rows));
                let clue = clue.map(|clue| format!(" Ms. Mind lets slip: {clue}"));
                format!("{} to go.{}", count(game.rows_left(), "row"), clue.unwrap_or_default())
            }
        };
        announce(&(reply.unwrap_or_default() + &outlook));
        sounds::play_move(game.status(), &sounds::BLEEP);
    });
}
