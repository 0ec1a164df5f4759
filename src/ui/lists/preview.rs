//! How the list was read: each word, each guess that was made, and each line left out.

use leptos::prelude::*;

use super::editor::Draft;
use crate::engine::count;
use crate::engine::lists::{Choices, Reading};
use crate::platform::page;
use crate::store::effect;
use crate::ui::html::{El, el};
use crate::ui::parts::{button, card, table, table_row};

/// Drawing thousands of rows on each key would make typing stutter, so the rest wait for a button.
const FIRST_ROWS: usize = 150;

pub fn tally(reading: &Reading) -> String {
    format!("{} found, {} left out.", count(reading.entries.len(), "word"), reading.left_out.len())
}

pub fn panel(draft: Draft) -> El {
    let show_all = RwSignal::new(false);
    effect(move || {
        let _ = draft.reading();
        if show_all.get_untracked() {
            show_all.set(false);
        }
    });
    card("Preview").live_children(move || match draft.reading() {
        Ok(reading) => contents(draft, &reading, show_all),
        Err(refusal) => vec![el("p.problem-text").text(&refusal)],
    })
}

fn contents(draft: Draft, reading: &Reading, show_all: RwSignal<bool>) -> Vec<El> {
    let rows = if show_all.get() { usize::MAX } else { FIRST_ROWS };
    let mut parts = vec![el("p.tally").attr("tabindex", "-1").text(&tally(reading))];
    let question = |taken: &str, offer: &str, other: Choices| {
        let switch = move || {
            let chosen = draft.choices();
            draft.choose(Choices { title: other.title.or(chosen.title), clues: other.clues.or(chosen.clues) });
        };
        el(".guess").children([el("p").text(taken), button(offer, switch)])
    };
    parts.extend(reading.guesses.title.map(|is_title| {
        let (taken, offer) = if is_title {
            ("The first line is read as a title.", "Use it as a word")
        } else {
            ("The first line is read as a word.", "Use it as the title")
        };
        question(taken, offer, Choices { title: Some(!is_title), clues: None })
    }));
    parts.extend(reading.guesses.clues.map(|has_clues| {
        let (taken, offer) = if has_clues {
            ("The second column is read as clues.", "Read it as more words")
        } else {
            ("The second column is read as more words.", "Read it as clues")
        };
        question(taken, offer, Choices { title: None, clues: Some(!has_clues) })
    }));

    // What was left out comes first, where it cannot be missed.
    if !reading.left_out.is_empty() {
        let lines = reading.left_out.iter().take(rows.min(crate::engine::lists::MAX_WORDS));
        let lines =
            lines.map(|out| el("li").text(&format!("Line {}, “{}”, is left out: {}.", out.line, out.text, out.reason)));
        parts.push(el("ul.left-out").attr("aria-label", "Left out").children(lines));
    }
    let words = reading.entries.iter().take(rows).map(|entry| table_row(&[entry.word.as_str(), &entry.clue]));
    parts.push(table("Preview", &["Word", "Clue"], el("tbody").children(words)).attr("translate", "no"));
    if reading.entries.len().max(reading.left_out.len()) > rows {
        parts.push(button("Show the rest", move || {
            show_all.set(true);
            page::focus_soon(".tally");
        }));
    }
    parts
}
