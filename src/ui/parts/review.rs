//! The coach's button, and the one review panel that serves every game.

use leptos::prelude::*;

use super::{button, icon_button, live_button};
use crate::engine::coach::{Review, Verdict};
use crate::engine::{Named, grouped};
use crate::platform::{page, time};
use crate::store::{AnyGame, announce};
use crate::ui::html::{El, el};

/// A game's row of buttons, which the review takes the place of.
pub fn actions(buttons: impl IntoIterator<Item = El>) -> El {
    with_review(el(".actions").children(buttons))
}

fn with_review(buttons: El) -> El {
    let game = AnyGame::get();
    el(".controls")
        .child(buttons.attr_if("hidden", move || game.is_reviewing()))
        .child_if(move || game.is_reviewing(), ReviewPanel)
}

/// "Hint" during a round and "Review" after it. It is one button, so that focus stays on it.
#[component]
pub fn CoachButton() -> El {
    let game = AnyGame::get();
    live_button(
        move || if game.is_over() { "Review" } else { "Hint" },
        move || if game.is_over() { game.open_review() } else { game.ask_for_hint() },
    )
    .attr("data-coach", "")
    .off_if(move || game.status().is_none() || game.is_paused() || game.is_previewing())
}

#[component]
fn ReviewPanel() -> El {
    let game = AnyGame::get();
    let review = StoredValue::new(game.review());
    let steps = review.read_value().steps.len();
    // Page 0 is the lesson, and each page after it is a step.
    let page = RwSignal::new(0_usize);
    let step = move || review.read_value().steps.get(page.get().wrapping_sub(1)).cloned();
    let turn_to = move |number: usize| {
        page.set(number);
        game.rewind_to(step().map(|step| step.to));
        announce(&step().map_or_else(
            || review.read_value().lesson.clone(),
            |step| format!("{}. {}", step.verdict.name(), step.text),
        ));
    };
    let retry = move || {
        step().inspect(|step| game.retry_from(step.from));
        page::focus_soon(".board");
    };
    let close = move || {
        game.close_review();
        page::focus_soon("[data-coach]");
    };
    page::mark_root("data-reviewing", "true");
    on_cleanup(|| page::mark_root("data-reviewing", "false"));
    // In a task of its own, since focusing lays out the page, and the board has just changed size.
    time::after(0, || page::focus_soon(".review [aria-label='Next move']"));

    let title =
        el("h3").live_attr("data-verdict", move || step().map_or("", |step| step.verdict.id())).live_text(move || {
            step().map_or("Review".to_owned(), |step| format!("{}/{steps} {}", page.get(), step.verdict.name()))
        });
    let note = move || if page.get() == 0 { review.read_value().note.clone() } else { String::new() };
    el("section.review").attr("aria-label", "Review").children([
        title,
        chart(&review.read_value(), page),
        el(".review-text").children([
            el("p").live_text(move || step().map_or_else(|| review.read_value().lesson.clone(), |step| step.text)),
            el("p.quiet").live_text(note),
        ]),
        el(".actions").children([
            icon_button("back", "Previous move", move || turn_to(page.get() - 1)).off_if(move || page.get() == 0),
            icon_button("next", "Next move", move || turn_to(page.get() + 1))
                .primary()
                .off_if(move || page.get() == steps),
            button("Retry from here", retry)
                .off_if(move || step().is_none_or(|step| step.verdict == Verdict::Computer)),
            icon_button("close", "Close review", close),
        ]),
    ])
}

/// What was left after each step. The scale is logarithmic, since a good move divides it.
fn chart(review: &Review, page: RwSignal<usize>) -> El {
    let height = |left: usize| (left * left).checked_ilog2().map_or(0, |bits| bits + 1);
    let tallest = review.steps.iter().map(|step| height(step.left)).max().unwrap_or(0);
    let figures = crate::engine::joined(review.steps.iter().map(|step| grouped(step.left)), ", then ");
    let bars = review.steps.iter().enumerate().map(|(index, step)| {
        el("i")
            .attr("style", &format!("height:{}%", 100 * height(step.left) / tallest.max(1)))
            .attr_if("data-current", move || page.get() == index + 1)
    });
    match tallest {
        0 => el(""),
        _ => el(".bars")
            .attr("role", "img")
            .attr("aria-label", &format!("Still possible after each move: {figures}"))
            .children(bars),
    }
}
