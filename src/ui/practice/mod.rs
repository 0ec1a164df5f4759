//! `#/practice`: a pupil works through a list.

mod invitation;
mod spelling;

use leptos::prelude::*;

use super::html::{El, el};
use super::parts::{CoachButton, actions, button, card, link_button, print_button, share_box};
use super::word::{self, State};
use crate::engine::lists::{Practice, Step, WordList};
use crate::engine::saved::Document;
use crate::engine::{Named, Slot};
use crate::platform::page;
use crate::route::Page;
use crate::store::address::{Address, go_to};
use crate::store::{lists, memo, update};

/// The practice in hand, read once for all the parts of the page.
#[derive(Clone, Copy)]
struct Current(Memo<Option<Practice>>);

impl Current {
    fn with<R: Default>(self, look: impl FnOnce(&Practice) -> R) -> R {
        self.0.read().as_ref().map(look).unwrap_or_default()
    }
}

pub fn rules() -> El {
    el("").html(include_str!("rules.html"))
}

/// Begins practising `list`, or goes on with it if it is the one in hand.
pub fn open(list: &WordList) {
    if !lists::practice()
        .is_some_and(|practice| practice.list().has_same_words(list) && practice.step() != Step::Finished)
    {
        lists::set_practice(&Practice::new(list.clone()));
        crate::store::documents::remove(Document::Round(Slot::Practice));
    }
    go_to(Page::Practice);
}

#[component]
pub fn PracticePage() -> El {
    let (address, current) = (Address::get(), Current(memo(lists::practice)));
    provide_context(current);
    update::hold_back();
    word::commentary::follow(State::provide(Slot::Practice, deal), || false);
    // Empty while a link is being offered.
    let screen = memo(move || {
        if address.query().is_some() {
            ""
        } else {
            current.with(|practice| Some(practice.step())).map_or("none", Step::id)
        }
        .to_owned()
    });

    el(".practice").live_children(move || match (Step::from_id(&screen.get()), address.query()) {
        (_, Some(link)) => [untrack(|| invitation::offer(&link))],
        (None, None) => [el(".empty").children([
            el("p").text("There is no list to practise yet."),
            link_button("Make a list", Page::Lists).primary(),
        ])],
        (Some(step), None) => [untrack(|| match step {
            Step::Guess => Guessing(),
            Step::Spell => spelling::Spell(),
            Step::Checked => spelling::Checked(),
            Step::Rest | Step::Finished => summary(step),
        })],
    })
}

fn deal(state: State) {
    if let Some(puzzle) = lists::practice().and_then(|practice| practice.puzzle()) {
        state.start("practice", puzzle);
        word::commentary::introduce(state);
    }
}

/// Changes the practice as it stands in storage, and deals the next word if that is where it leads.
fn advance(change: impl FnOnce(&mut Practice)) {
    if let Some(mut practice) = lists::practice() {
        change(&mut practice);
        lists::set_practice(&practice);
        if practice.step() == Step::Guess {
            State::get().any.start_new();
        }
        page::focus_soon(".practice :is(.board, input, [data-primary])");
    }
}

fn progress() -> El {
    let current: Current = expect_context();
    let label = move || {
        current.with(|practice| match (practice.progress(), practice.sets()) {
            ((done, size), (_, 1)) => format!("{done} of {size}"),
            ((done, size), (set, sets)) => format!("{done} of {size}, set {set} of {sets}"),
        })
    };
    let bar = el("progress")
        .attr("aria-label", "Words spelt right")
        .live_attr("max", move || current.with(|practice| practice.progress().1.to_string()))
        .live_attr("value", move || current.with(|practice| practice.progress().0.to_string()));
    el(".progress").children([
        el("b").live_text(move || current.with(|practice| practice.list().name().to_owned())),
        el("span").live_text(label),
        bar,
    ])
}

#[component]
fn Guessing() -> El {
    let (state, current) = (State::get(), expect_context::<Current>());
    // A practice that was opened from another page has no round yet.
    if state.with(|game| game.puzzle().clone()) != current.with(Practice::puzzle) {
        state.any.start_new();
    }
    state.on_move(move |_, _| {
        if state.any.is_over() {
            page::focus_soon(".practice [data-primary]");
        }
    });
    let is_over = move || state.any.is_over();
    let cover = button("Cover and spell", || advance(Practice::go_on)).primary_if(is_over).off_if(move || !is_over());
    word::table(progress(), Vec::new(), actions([spelling::SayButton(), CoachButton(), cover]))
}

fn summary(step: Step) -> El {
    let current: Current = expect_context();
    let text = current.with(Practice::summary);
    let next = if step == Step::Rest {
        button("Next set", || advance(Practice::go_on)).primary()
    } else {
        button("Practise again", || advance(|practice| *practice = Practice::new(practice.list().clone())))
    };
    card(if step == Step::Rest { "Set complete!" } else { "All done!" })
        .child(progress())
        .child(el("pre.printed").attr("translate", "no").text(&text))
        .children((step == Step::Finished).then(|| share_box("Copy summary", &text, false)))
        .child(el(".actions").children([print_button(), next]))
        .children(current.with(|practice| Some(invitation::keep_offer(practice.list().clone()))))
}
