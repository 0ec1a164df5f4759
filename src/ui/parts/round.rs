//! The controls that every game has. They find the game through context.

use leptos::prelude::*;

use super::{button, icon, live_button};
use crate::engine::Status;
use crate::platform::page;
use crate::store::{AnyGame, effect};
use crate::ui::html::{El, Live, el};

/// Quiet during play, and the primary button before and after it.
#[component]
pub fn StartButton() -> El {
    let game = AnyGame::get();
    let start = move || {
        game.start_new();
        // Otherwise a stray Space or Enter would throw the new round away.
        page::focus_soon(".board");
    };
    live_button(move || if game.status().is_some() { "Start new game" } else { "Start game" }, start)
        .primary_if(move || !game.is_playing())
}

/// Shows how the game ended, once the round is over.
#[component]
pub fn ResultBanner() -> El {
    let game = AnyGame::get();
    el(".result-space").child_if(
        move || game.is_over(),
        move || {
            let verdict = game.verdict();
            el(".result")
                .attr_if("data-won", move || game.status() == Some(Status::Won))
                .child(el("h2").attr("tabindex", "-1").live_text(move || game.ending().heading))
                .child(el("p").live_text(move || game.ending().detail))
                .children((!verdict.is_empty()).then(|| el("p.verdict").text(&verdict)))
        },
    )
}

/// What the last move did, why it was refused, or a hint. The live region has already said it.
#[component]
pub fn Message() -> El {
    let game = AnyGame::get();
    el("p.message")
        .live_attr("data-testid", move || if game.hinted().is_empty() { "" } else { "hint" })
        .live_attr("data-move", move || game.hinted())
        .live_text(move || game.message())
}

/// "Pause" during a round and "Challenge" after it. It is one button, so that focus stays on it.
pub fn pause_or_challenge(challenging: RwSignal<bool>) -> El {
    let game = AnyGame::get();
    let press = move || {
        if game.is_over() {
            return challenging.set(true);
        }
        game.pause();
        page::focus_soon(".pause-cover button");
    };
    live_button(move || if game.is_over() { "Challenge" } else { "Pause" }, press)
        .off_if(move || game.status().is_none() || game.is_paused())
}

/// Lies over a paused board.
#[component]
pub fn PauseCover() -> El {
    let game = AnyGame::get();
    let resume = move || {
        game.resume();
        page::focus_soon(".board");
    };
    el(".pause-cover")
        .attr_if("hidden", move || !game.is_paused())
        .children([el("p").text("Paused"), button("Resume", resume).primary()])
}

/// A game's options. During a round they fold away behind a button that reads `summary`.
pub fn options(summary: impl Live<String>, fields: impl IntoIterator<Item = El>) -> El {
    folding(el("span").live_text(summary), el(".option-fields").children(fields))
}

fn folding(summary: El, fields: El) -> El {
    let game = AnyGame::get();
    let unfolded = RwSignal::new(false);
    effect(move || {
        game.track_round();
        unfolded.set(false);
    });
    let chip = el("button.chip")
        .aria_state("aria-expanded", move || unfolded.get())
        .on_press(move || unfolded.set(!unfolded.get()))
        .children([el("span.unseen").text("Options: "), summary, icon("down")]);
    el("")
        .live_attr("class", move || if game.is_playing() { "options folded" } else { "options" })
        .child(chip)
        .child(fields.child(el("p").text("Changes apply to the next game.")))
}
