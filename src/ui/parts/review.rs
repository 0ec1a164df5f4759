//! The coach's button, and the one review panel that serves every game.

use leptos::prelude::*;

use super::{button, icon_button, live_button};
use crate::engine::coach::{Review, Step, Verdict};
use crate::engine::{Named, grouped};
use crate::platform::page;
use crate::store::{AnyGame, announce, effect};
use crate::ui::html::{El, Live, el};

/// A game's row of buttons, which the review takes the place of.
pub fn actions(buttons: impl IntoIterator<Item = El>) -> El {
    with_review(el(".actions").children(buttons))
}

fn with_review(buttons: El) -> El {
    let stage = follow_review(AnyGame::get());
    el(".controls")
        .child(buttons.attr_if("hidden", move || stage.get() > SHUT))
        .child_if(move || stage.get() > SHUT, move || panel(stage))
}

// A review opens and closes one stage a frame, since all of it at once would hold up a slow phone.
// Stage 1 makes the room, and shows only the title.
const SHUT: usize = 0;
const WITH_TEXT: usize = 2;
const WITH_BUTTONS: usize = 3;

/// How much of the review is on the page. As it closes, the board changes before the room is given back.
fn follow_review(game: AnyGame) -> RwSignal<usize> {
    let stage = RwSignal::new(SHUT);
    let mut before = SHUT;
    effect(move || {
        let now = stage.get();
        let next = if game.is_reviewing() { WITH_BUTTONS.min(now + 1) } else { now.saturating_sub(1) };
        if next != now {
            page::after_frame(move || stage.set(next));
        } else if now != before {
            let shut = if game.is_over() { "[data-coach]" } else { ".board" };
            page::after_frame(move || page::focus_soon(if now == SHUT { shut } else { ".review [data-primary]" }));
        }
        before = now;
    });
    stage
}

/// "Hint" during a round and "Review" after it. It is one button, so that focus stays on it.
#[component]
pub fn CoachButton() -> El {
    let game = AnyGame::get();
    live_button(
        move || if game.is_over() { "Review" } else { "Hint" },
        after_press(move || if game.is_over() { game.open_review() } else { game.ask_for_hint() }),
    )
    .attr("data-coach", "")
    .off_if(move || game.status().is_none() || game.is_paused() || game.is_previewing())
}

/// A browser ends a tap by laying out whatever it changed, in the same task. This keeps the coach's work out of that.
fn after_press(action: impl Live<()> + Copy) -> impl Live<()> {
    move || page::after_frame(action)
}

fn panel(stage: RwSignal<usize>) -> El {
    let game = AnyGame::get();
    let pages = Pages { game, review: StoredValue::new(game.review()), page: RwSignal::new(0) };
    page::mark_root("data-reviewing", "true");
    on_cleanup(|| page::mark_root("data-reviewing", "false"));
    let title = move || match pages.step() {
        Some(step) => format!("{}/{} {}", pages.page.get(), pages.last(), step.verdict.name()),
        None => "Review".to_owned(),
    };
    let verdict = move || pages.step().map_or("", |step| step.verdict.id());
    el("section.review")
        .attr("aria-label", "Review")
        .child(el("h3").live_attr("data-verdict", verdict).live_text(title))
        .child_if(move || stage.get() >= WITH_TEXT, move || chart(&pages.review.read_value(), pages.page))
        .child_if(move || stage.get() >= WITH_TEXT, move || pages.text())
        .child_if(move || stage.get() >= WITH_BUTTONS && game.is_reviewing(), move || pages.buttons())
}

#[derive(Clone, Copy)]
struct Pages {
    game: AnyGame,
    review: StoredValue<Review>,
    /// Page 0 is the lesson, and each page after it is a step.
    page: RwSignal<usize>,
}

impl Pages {
    fn last(self) -> usize {
        self.review.read_value().steps.len()
    }

    fn step(self) -> Option<Step> {
        self.review.read_value().steps.get(self.page.get().wrapping_sub(1)).cloned()
    }

    fn lesson(self) -> String {
        self.review.read_value().lesson.clone()
    }

    fn turn_to(self, page: usize) {
        self.page.set(page);
        let step = self.step();
        self.game.rewind_to(step.as_ref().map(|step| step.to));
        announce(&step.map_or_else(|| self.lesson(), |step| format!("{}. {}", step.verdict.name(), step.text)));
    }

    fn text(self) -> El {
        let note = move || if self.page.get() == 0 { self.review.read_value().note.clone() } else { String::new() };
        el(".review-text").children([
            el("p").live_text(move || self.step().map_or_else(|| self.lesson(), |step| step.text)),
            el("p.quiet").live_text(note),
        ])
    }

    fn buttons(self) -> El {
        let Self { game, page, .. } = self;
        let retry = move || self.step().into_iter().for_each(|step| game.retry_from(step.from));
        el(".actions").children([
            icon_button("back", "Previous move", after_press(move || self.turn_to(page.get().saturating_sub(1))))
                .off_if(move || page.get() == 0),
            icon_button("next", "Next move", after_press(move || self.turn_to(self.last().min(page.get() + 1))))
                .primary()
                .off_if(move || page.get() == self.last()),
            button("Retry from here", after_press(retry))
                .off_if(move || self.step().is_none_or(|step| step.verdict == Verdict::Computer)),
            icon_button("close", "Close review", after_press(move || game.close_review())),
        ])
    }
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
