//! `#/memory/words`: match each word of a list with its clue.

use leptos::prelude::*;

use super::{State, pairs_found, table};
use crate::engine::Slot;
use crate::engine::memory::{Deck, Limits, word_pairs};
use crate::platform::entropy;
use crate::route::Page;
use crate::store::lists::library;
use crate::store::settings::MEMORY_LIST;
use crate::ui::html::{El, el};
use crate::ui::parts::{invitation, link_button, options, select};

pub fn rules() -> El {
    el("p").text("Turn over two cards at a time, and match each word with its clue. There is no clock: a miss stays up until your next flip.")
}

/// The names of the lists that have enough clues.
fn playable() -> Vec<String> {
    library()
        .lists()
        .iter()
        .filter(|list| Deck::can_be_made_from(list.entries()))
        .map(|list| list.name().to_owned())
        .collect()
}

fn deal(state: State) {
    let (library, names) = (library(), playable());
    let name = Some(MEMORY_LIST.text()).filter(|name| names.contains(name)).or_else(|| names.first().cloned());
    let deck = name.and_then(|name| word_pairs(library.get(&name)?.entries(), &mut entropy::rng()));
    match deck {
        Some(deck) => super::deal(state, deck.clone(), deck.faces() as u8, Limits::default(), ""),
        None => state.any.say("You need a list with two or more clues.", ""),
    }
}

#[component]
pub fn WordPairsPage() -> El {
    State::provide(Slot::Pairs, deal);
    let lists = select("List", MEMORY_LIST, playable().into_iter().map(|name| (name.clone(), name)).collect());
    let counters = el(".counters").child(pairs_found(|| 12));
    table(options(|| "Words and clues".to_owned(), [lists]), counters, || 12)
        .child(el(".extras").child(link_button("Your lists", Page::Lists)))
        .child(invitation(super::introduce))
}
