//! The saved lists, and what can be done with each.

use std::sync::Arc;

use leptos::prelude::*;

use super::editor::Draft;
use super::sharing;
use crate::engine::count;
use crate::engine::lists::WordList;
use crate::engine::memory::Deck;
use crate::route::Page;
use crate::store::address::go_to;
use crate::store::lists::{self, library};
use crate::store::settings::MEMORY_LIST;
use crate::ui::html::{El, el};
use crate::ui::parts::{button, card, dialog};
use crate::ui::practice;

/// The list that was just deleted, as text, or nothing.
type Deleted = RwSignal<String>;

pub fn shelf(draft: Draft) -> El {
    let (deleted, shared, sharing) = (RwSignal::new(String::new()), RwSignal::new(String::new()), RwSignal::new(false));
    let undo = move || {
        if let Ok(list) = deleted.get().parse() {
            draft.report(&lists::keep(list, None));
            deleted.set(String::new());
        }
    };
    let status = el(".shelf-status").attr_if("hidden", move || draft.status.get().is_empty()).children([
        el("p").attr("tabindex", "-1").live_text(move || draft.status.get()),
        button("Undo delete", undo).attr_if("hidden", move || deleted.get().is_empty()),
    ]);
    let share = move |list: &WordList| {
        shared.set(list.name().to_owned());
        sharing.set(true);
    };
    let cards = move || library().lists().iter().map(|list| list_card(list, draft, deleted, share)).collect::<Vec<_>>();
    el(".shelf").children([
        status,
        el(".columns").live_children(cards),
        dialog("Share this list", sharing, move || el("").children(library().get(&shared.get()).map(sharing::panel))),
    ])
}

fn list_card(list: &WordList, draft: Draft, deleted: Deleted, share: impl Fn(&WordList) + Send + Sync + 'static) -> El {
    let shared = Arc::new(list.clone());
    let action = |label: &str, act: Box<dyn Fn(&WordList) + Send + Sync>| {
        let list = shared.clone();
        button(label, move || act(&list))
    };
    let play_memory = |list: &WordList| {
        MEMORY_LIST.set(list.name());
        go_to(Page::WordPairs);
    };
    let delete = move |list: &WordList| {
        deleted.set(list.to_string());
        draft.report(&format!("Deleted “{}”.", list.name()));
        lists::delete(list.name());
    };
    let play = el(".buttons")
        .children([action("Practise", Box::new(practice::open)), action("Share", Box::new(share))])
        .children(Deck::can_be_made_from(list.entries()).then(|| action("Play Memory", Box::new(play_memory))));
    let manage = el(".buttons minor").children([
        action("Edit", Box::new(move |list| draft.edit(list))),
        action("Download CSV", Box::new(sharing::download)),
        action("Delete", Box::new(delete)),
    ]);
    card(list.name()).children([el("p.quiet").text(&count(list.entries().len(), "word")), play, manage])
}
