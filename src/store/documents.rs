//! Reading and writing stored values so that play never stops and nothing is destroyed.

use std::cell::RefCell;

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use crate::engine::Unreadable;
use crate::engine::saved::Format;
use crate::platform::storage::{self, Refused};
use crate::platform::{events, json};

/// One owner's sites share an origin, so every key starts with this.
const PREFIX: &str = "guesswork.";
const CANNOT_SAVE: &str = "This browser is not letting Guesswork save: its storage is blocked or full. \
    You can play on, but what you do now will be forgotten when you close the page.";

struct Document {
    key: String,
    changed: ArcTrigger,
    /// What storage refused to take. It stands in until the page closes.
    unsaved: Option<String>,
}

thread_local! {
    static DOCUMENTS: RefCell<Vec<Document>> = const { RefCell::new(Vec::new()) };
    static NOTICE: ArcRwSignal<String> = ArcRwSignal::default();
    static REPORTED: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// The value stored under `name`, unless it is missing or unreadable. Reactive.
pub fn read<T: Format>(name: &str) -> Option<T> {
    current_text(name)?.and_then(|text| T::decode(&text)).map_err(report_unreadable).ok()
}

/// Returns whether the value really reached storage. If not, it is kept in memory.
pub fn write<T: Format>(name: &str, value: &T) -> bool {
    write_text(name, value.encode(), |old| T::decode(old).is_ok())
}

/// Changes a value as it stands now, so that what another tab wrote is kept.
pub fn update<T: Format + Default>(name: &str, change: impl FnOnce(&mut T)) -> bool {
    let mut value = untrack(|| read(name)).unwrap_or_default();
    change(&mut value);
    write(name, &value)
}

pub fn remove(name: &str) {
    let key = format!("{PREFIX}{name}");
    let _ = storage::remove(&key);
    forget_copies(Some(&key));
}

pub fn follow_other_tabs() {
    events::on_window("storage", |event| {
        // No key means that all of storage was cleared.
        let key = event.unchecked_into::<web_sys::StorageEvent>().key();
        forget_copies(key.as_deref());
    });
}

/// What the player should know about storage, or nothing. Reactive.
pub fn notice() -> String {
    NOTICE.with(|notice| notice.get())
}

/// An empty text takes the notice away.
pub fn show_notice(text: &str) {
    NOTICE.with(|notice| notice.set(text.to_owned()));
}

fn with_document<R>(key: &str, action: impl FnOnce(&mut Document) -> R) -> R {
    DOCUMENTS.with_borrow_mut(|documents| {
        let index = documents.iter().position(|document| document.key == key).unwrap_or_else(|| {
            documents.push(Document { key: key.to_owned(), changed: ArcTrigger::new(), unsaved: None });
            documents.len() - 1
        });
        action(&mut documents[index])
    })
}

fn current_text(name: &str) -> Option<Result<String, Unreadable>> {
    let key = format!("{PREFIX}{name}");
    let (changed, unsaved) = with_document(&key, |document| (document.changed.clone(), document.unsaved.clone()));
    changed.track();
    unsaved.map(Ok).or_else(|| Some(json::unwrap(&storage::get(&key).map_err(|Refused| report(CANNOT_SAVE)).ok()??)))
}

fn write_text(name: &str, text: String, is_readable: fn(&str) -> bool) -> bool {
    let key = format!("{PREFIX}{name}");
    let make_way = |old: Option<String>| match old {
        Some(old) if !json::unwrap(&old).is_ok_and(|text| is_readable(&text)) => set_aside(name, &old),
        _ => Ok(()),
    };
    let saved = storage::get(&key).and_then(make_way).and_then(|()| storage::set(&key, &json::wrap(&text))).is_ok();
    if !saved {
        report(CANNOT_SAVE);
    }
    let changed = with_document(&key, |document| {
        document.unsaved = (!saved).then_some(text);
        document.changed.clone()
    });
    changed.notify();
    saved
}

/// Copies an unreadable value to the first free key of `guesswork.aside.NAME.1`, `.2` and so on.
fn set_aside(name: &str, text: &str) -> Result<(), Refused> {
    for number in 1_u32.. {
        let key = format!("{PREFIX}aside.{name}.{number}");
        match storage::get(&key)? {
            None => return storage::set(&key, text),
            Some(kept) if kept == text => break,
            Some(_) => {}
        }
    }
    Ok(())
}

/// Makes readers of `key`, or of every key, go back to storage.
fn forget_copies(key: Option<&str>) {
    let mut triggers = Vec::new();
    DOCUMENTS.with_borrow_mut(|documents| {
        for document in documents.iter_mut().filter(|document| key.is_none_or(|key| key == document.key)) {
            document.unsaved = None;
            triggers.push(document.changed.clone());
        }
    });
    triggers.iter().for_each(ArcTrigger::notify);
}

fn report_unreadable(cause: Unreadable) {
    report(&format!("Something saved here could not be read, because {cause}. It is kept aside, and you can play on."));
}

/// Each notice shows once a visit.
fn report(text: &str) {
    if !REPORTED.with_borrow(|reported| reported.iter().any(|earlier| earlier == text)) {
        REPORTED.with_borrow_mut(|reported| reported.push(text.to_owned()));
        show_notice(text);
    }
}
