//! What a shared list opens on. Its words stay hidden.

use leptos::prelude::*;

use crate::engine::count;
use crate::engine::lists::{Step, WordList};
use crate::platform::page;
use crate::route::Page;
use crate::store::address::Address;
use crate::store::lists;
use crate::ui::html::{El, el};
use crate::ui::parts::{button, card, link_button};

pub fn offer(link: &str) -> El {
    let address = Address::get();
    let list = match WordList::from_link(link) {
        Ok(list) => list,
        Err(cause) => {
            return card("This link cannot be opened").children([
                el("p").text(&format!("That is because {cause}. Ask for the link again.")),
                link_button("Go home", Page::Word),
            ]);
        }
    };
    let unfinished = lists::practice()
        .filter(|practice| practice.step() != Step::Finished && !practice.list().has_same_words(&list));
    let warning = unfinished.map(|practice| {
        let words =
            format!("You have not finished “{}”. Practising this list will replace it.", practice.list().name());
        el(".guess").children([el("p").text(&words), button("Finish that first", move || address.clear_query())])
    });
    let about =
        format!("Someone else made this list of {}, and shared it with you.", count(list.entries().len(), "word"));
    let (panel, keep) = (card(list.name()), keep_offer(list.clone()));
    let practise = move || {
        address.clear_query();
        super::open(&list);
        page::focus_soon(".practice :is(.board, input, [data-primary])");
    };
    panel.child(el("p").text(&about)).children(warning).children([button("Practise", practise).primary(), keep])
}

/// Offers to add `list` to the player's own, unless it is there already.
pub fn keep_offer(list: WordList) -> El {
    let outcome = RwSignal::new(String::new());
    let is_new = !lists::library().has_words_of(&list);
    let keep = button("Keep this list", move || {
        outcome.set(lists::keep(list.clone(), None));
        crate::store::announce(&outcome.get());
    });
    el(".keep")
        .children(is_new.then(|| keep.off_if(move || !outcome.get().is_empty())))
        .child(el("p.quiet").live_text(move || outcome.get()))
}
