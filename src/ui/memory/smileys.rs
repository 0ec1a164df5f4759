//! `#/memory`: Smileys, against the clock.

use leptos::prelude::*;

use super::{State, best_ten, counter, follow_backdrop, pairs_found, table, time_left};
use crate::engine::memory::{Challenge, Deck, Limits, Memory, SmileyLevel};
use crate::engine::{Named, Slot, named_enum};
use crate::route::Page;
use crate::store::address::Address;
use crate::store::settings::{SMILEYS_BACKGROUND, SMILEYS_CHALLENGE, SMILEYS_LEVEL, SMILEYS_RULES_SEEN};
use crate::ui::html::{El, el};
use crate::ui::parts::{invitation, link_button, options, select};
use crate::ui::shell::Rules;

named_enum! {
    enum Background {
        Paper = ("paper", "Paper"),
        Flags = ("flags", "Flags"),
        Chalkboard = ("chalkboard", "Chalkboard"),
        Plaid = ("plaid", "Plaid"),
    }
}

pub fn rules() -> El {
    // Noted on closing, since nothing is written before the player has done something.
    on_cleanup(|| SMILEYS_RULES_SEEN.turn(true));
    el("").html(include_str!("smileys.html"))
}

#[component]
pub fn SmileysPage() -> El {
    let state = State::provide(Slot::Smileys, |state| {
        super::deal(state, Deck::Smileys, level().pairs(), limits(), level().id())
    });
    follow_backdrop(SMILEYS_BACKGROUND);
    if !SMILEYS_RULES_SEEN.is_on() && Address::get().query().is_none() {
        Rules::opener()();
    }

    let summary = move || format!("Smileys · {}", state.any.level_name());
    let fields = [
        select("Level", SMILEYS_LEVEL, SmileyLevel::choices()),
        select("Limit", SMILEYS_CHALLENGE, Challenge::choices()),
        select("Background", SMILEYS_BACKGROUND, Background::choices()),
    ];

    let attempts = move || state.with(Memory::flips_left).flatten().map(|flips| flips.div_ceil(2).to_string());
    let counters =
        el(".counters").children([pairs_found(cards), counter("Attempts left: ", attempts), time_left(limits)]);
    let extras =
        el(".extras").children([best_ten(|| (level().id(), level().name())), link_button("Heroes", Page::Heroes)]);
    table(options(summary, fields), counters, cards).children([extras, invitation(super::introduce)])
}

fn level() -> SmileyLevel {
    SMILEYS_LEVEL.choice()
}

fn limits() -> Limits {
    level().limits(SMILEYS_CHALLENGE.choice())
}

fn cards() -> usize {
    2 * usize::from(level().pairs())
}
