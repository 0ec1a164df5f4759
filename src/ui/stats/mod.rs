//! `#/stats`: what the results add up to.

mod backup;
mod calendar;
mod game_card;

use leptos::prelude::*;

use super::html::{El, el};
use super::parts::{button, card, link_button};
use super::practice;
use crate::engine::saved::{Document, Results};
use crate::engine::{Named, Slot, stats};
use crate::route::Page;
use crate::store::documents;
use crate::store::lists::library;

#[component]
pub fn StatsPage() -> El {
    el(".stats").live_children(cards).child(backup::BackupCard())
}

fn cards() -> Vec<El> {
    let (mut cards, mut words) = (Vec::new(), Results::default());
    for &(slot, ..) in Slot::ALL {
        let results: Results = documents::read(Document::Results(slot)).unwrap_or_default();
        if !results.records().is_empty() {
            cards.push(game_card::card(slot, results.records()));
        }
        if matches!(slot, Slot::Word | Slot::Daily | Slot::Practice) {
            words.merge(results);
        }
    }
    if cards.is_empty() {
        return vec![el(".empty").children(
            [
                el("img").attr("src", "art/about.svg").attr("alt", ""),
                el("p").text(
                    "Nothing to count yet. Finish a round, and your wins, streaks and best scores will show here.",
                ),
                link_button("Play your first game", Page::Word).primary(),
            ],
        )];
    }
    if let Some(missed) = missed_words(&words) {
        cards.insert(1, missed);
    }
    let note = "A round left after its first move ends a winning streak. \
        A round with a hint, or a clue that you asked for, is assisted: it counts, but sets no best score.";
    vec![el("p.quiet").text(note), el(".stat-cards").children(cards)]
}

fn missed_words(results: &Results) -> Option<El> {
    let list = stats::missed_words(results, &library())?;
    let words = list.entries().iter().map(|entry| el("li").text(entry.word.as_str()));
    let words = el("ul.missed-words").attr("translate", "no").children(words);
    Some(card("Words you missed").children([words, button("Practise these words", move || practice::open(&list))]))
}
