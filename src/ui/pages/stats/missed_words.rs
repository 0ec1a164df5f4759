//! The words that were lost on lately, and the way to practise them.

use leptos::prelude::*;
use strum::VariantArray;

use crate::engine::document::Document;
use crate::engine::saved::{Results, Storable};
use crate::engine::{GameKind, Mode, stats};
use crate::platform::loading::{in_time, on_demand, spawn_owned};
use crate::store::{Assignments, Lists, Persisted, announce};
use crate::ui::parts::{Button, Panel};

on_demand! {
    // Practice needs every built-in clue.
    backup: fn load_practise() -> fn(&[String]) { practise }
}

#[component]
pub fn MissedWords() -> impl IntoView {
    let word_games = Mode::VARIANTS.iter().filter(|&&mode| mode.game() == GameKind::Word && mode != Mode::Practice);
    let sources: Vec<_> = word_games.map(|&mode| Persisted::open(Document::Results(mode))).collect();
    let missed = Memo::new(move |_| {
        let mut all = Results::default();
        for results in &sources {
            all.merge(results.with(Results::clone).unwrap_or_default());
        }
        stats::missed_words(&all)
    });
    let problem = RwSignal::new(None);
    let start = move || {
        spawn_owned(async move {
            match in_time(load_practise()).await {
                Ok(practise) => untrack(|| practise(&missed.get())),
                Err(not_loaded) => {
                    announce(&not_loaded.to_string());
                    problem.set(Some(not_loaded.to_string()));
                }
            }
        });
    };
    view! {
        <Show when=move || !missed.read().is_empty()>
            <Panel title=tr!("Words you missed")>
                <ul class="missed-words" translate="no">
                    {move || missed.get().into_iter().map(|word| view! { <li dir="auto">{word}</li> }).collect_view()}
                </ul>
                <Button label=tr!("Practise these words") on_press=start />
                {move || problem.get().map(|problem| view! { <p class="problem-text">{problem}</p> })}
            </Panel>
        </Show>
    }
}

fn practise(words: &[String]) {
    if let Some(list) = Lists::open().with(|library| stats::with_clues(words, library)) {
        Assignments::open().go_and_practise(&list.into(), true);
    }
}
