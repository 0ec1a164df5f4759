//! The cards.

use leptos::prelude::*;

use super::State;
use crate::engine::memory::{CardState, Face, Memory, Move};
use crate::platform::time;
use crate::store::{effect, memo};
use crate::ui::html::{El, el};
use crate::ui::parts::{grid, grid_button};

const MISS_SHOWS_MS: u32 = 900;

#[derive(Clone, Copy)]
struct Board {
    state: State,
    previewing: Memo<bool>,
    /// Whether a missed pair has had its moment. Only the view knows this: no rule waits for it.
    turned_back: RwSignal<bool>,
}

pub fn card_board(cards_before_start: fn() -> usize) -> El {
    let state = State::get();
    let board = Board { state, previewing: memo(move || state.any.is_previewing()), turned_back: RwSignal::new(true) };
    effect(move || {
        // An untimed game leaves a missed pair up until the next flip.
        let timed_miss = state.with(|game| game.has_miss_showing() && game.limits().time().is_some()) == Some(true);
        let is_new = state.live_move().is_some_and(|mv| mv != Move::TimeUp);
        board.turned_back.set(timed_miss && !is_new);
        if timed_miss && is_new {
            time::after(MISS_SHOWS_MS, move || board.turned_back.set(true));
        }
    });
    let cards = memo(move || state.with(Memory::cards).unwrap_or_else(cards_before_start));
    let flip = move |card: usize| state.play(Move::Flip { card: card as u8, at: state.any.play_time() });

    grid(el(".board cards"), "Cards", flip)
        .live_attr("data-cards", move || cards.get().to_string())
        .live_children(move || (0..cards.get()).map(move |card| board.card(card)))
}

impl Board {
    /// How the card looks, which a pause or a preview can change without changing the game.
    fn look(self, card: usize) -> &'static str {
        match self.state.with(|game| game.card_state(card)) {
            _ if self.state.any.is_paused() => "down",
            _ if self.previewing.get() => "up",
            Some(CardState::Up) => "up",
            Some(CardState::Matched) => "matched",
            Some(CardState::Missed) if !self.turned_back.get() || self.state.any.is_reviewing() => "missed",
            _ => "down",
        }
    }

    fn card(self, card: usize) -> El {
        let state = self.state;
        // Empty while the card is down, so that nothing in the page tells which it is.
        let name = memo(move || {
            let name = state.with(|game| game.face(card).map(|face| face.name().to_owned())).flatten();
            name.filter(|_| self.look(card) != "down").unwrap_or_default()
        });
        let label = move || match self.look(card) {
            "down" => format!("Card {}, face down", card + 1),
            look => format!("Card {}, {}{}", card + 1, name.get(), if look == "matched" { ", matched" } else { "" }),
        };
        let picture = move || {
            let showing = !name.get().is_empty();
            untrack(|| state.with(|game| game.face(card).filter(|_| showing).map(front))).flatten()
        };
        grid_button(card)
            .attr("class", "card")
            .live_attr("data-look", move || self.look(card))
            .live_attr("aria-label", label)
            .attr_if("data-hinted", move || state.any.is_hinted(&card.to_string()))
            .off_if(move || {
                !state.any.is_playing()
                    || state.any.is_paused()
                    || self.previewing.get()
                    || self.look(card) == "matched"
            })
            .child(el("span.flipper").children([el("span.back"), el("span.front").live_children(picture)]))
    }
}

pub fn front(face: Face<'_>) -> El {
    match face {
        Face::Smiley { emoji, .. } => el("span.emoji").text(emoji),
        Face::Word(word) => el("b.card-text").text(word),
        Face::Clue(clue) => el(if clue.len() > 90 { "span.card-text long" } else { "span.card-text" }).text(clue),
        Face::Hero(hero) => el("span.hero").attr("style", &format!("--hero:{hero}")),
    }
}
