//! `#/daily`: one word a day, the same for everyone.

use leptos::prelude::*;

use super::{PopUpSwitch, State, clue_or, commentary, introduce, table};
use crate::engine::Slot;
use crate::engine::daily::{self, Diary};
use crate::engine::date::Date;
use crate::platform::{page, time};
use crate::route::Page;
use crate::store::address::{Address, link_to};
use crate::store::settings::WORD_POP_UP;
use crate::store::{AnyGame, memo};
use crate::ui::html::{El, el};
use crate::ui::parts::{CoachButton, actions, dialog, icon, live_button, share_box};

pub fn rules() -> El {
    let about = "Everyone gets the same word today, with six chances and one try. \
        Win on days in a row to build a streak. The next word comes at your own midnight.";
    el("").children([el("p").text(about), super::rules()])
}

/// Dates are held as text, which is how a daily round's level has them.
fn date_in(text: Memo<String>) -> Date {
    text.get().parse().unwrap_or_else(|_| time::today())
}

fn diary(game: AnyGame) -> Diary {
    Diary::of(game.results().records())
}

fn deal(state: State) {
    let today = time::today();
    if let Some(puzzle) = daily::puzzle(today).filter(|_| diary(state.any).on(today).is_none()) {
        state.start(&today.to_string(), puzzle);
        introduce();
    }
}

#[component]
pub fn DailyPage() -> El {
    let state = State::provide(Slot::Daily, deal);
    let (game, tick, sharing) = (state.any, RwSignal::new(false), RwSignal::new(false));
    commentary::follow(state, || WORD_POP_UP.is_on());
    if !game.level().parse().is_ok_and(|date| daily::is_current(date, game.is_over(), time::today())) {
        game.put_away();
    }
    time::every(1000, move || tick.set(true));

    // Memos, so that neither a move nor a tick reads the results again.
    let today = memo(move || tick.with(|_| time::today().to_string()));
    let on_board = memo(move || if game.status().is_some() { game.level() } else { today.get() });
    let is_played = memo(move || diary(game).on(date_in(today)).is_some());
    let streak = memo(move || diary(game).streaks(date_in(today)).0);
    let boast = memo(move || diary(game).boast(date_in(on_board), date_in(today)).unwrap_or_default());
    let is_waiting = move || !is_played.get() && game.level() != today.get();
    if is_played.get() && game.status().is_none() {
        game.say("You have played today's word. Come back tomorrow!", "");
    }

    let countdown = move || match tick.with(|_| time::minutes_to_midnight()) {
        _ if on_board.get() != today.get() => "Today's word is ready".to_owned(),
        minutes => format!("Next word in {} h {} min", minutes / 60, minutes % 60),
    };
    let heading = el(".daily-heading").children([
        el("h2").live_text(move || format!("Daily #{}", daily::number(date_in(on_board)))),
        el("p").live_text(move || date_in(on_board).name()),
        el("p").live_text(countdown),
    ]);
    let streak = el("a.pill")
        .attr("href", &Page::Stats.href())
        .child(icon("daily"))
        .live_text(move || format!("Streak: {}", streak.get()));
    let share = clue_or("Share", sharing, move || boast.get().is_empty());
    let share_result =
        move || share_box("Share result", &format!("{}\n{}", boast.get(), link_to(Page::Daily, None)), true);
    table(heading, vec![streak, PopUpSwitch()], actions([share, CoachButton(), start_button(game, is_waiting)]))
        .child(dialog("Share your result", sharing, share_result))
}

/// Starts today's word while that is waiting, and otherwise an ordinary round.
fn start_button(game: AnyGame, is_waiting: impl Fn() -> bool + Copy + Send + Sync + 'static) -> El {
    let address = Address::get();
    let label = move || match (is_waiting(), game.status()) {
        (true, None) => "Start game",
        (true, Some(_)) => "Today's word",
        (false, _) => "Start new game",
    };
    let start = move || {
        if is_waiting() {
            game.start_new();
            page::focus_soon(".board");
        } else {
            address.go_and_play(Page::Word);
        }
    };
    live_button(label, start).primary_if(move || !game.is_playing())
}
