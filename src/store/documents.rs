//! Reading and writing stored values so that play never stops and nothing is destroyed.

use std::cell::RefCell;

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use crate::engine::Unreadable;
use crate::engine::saved::{Document, Format};
use crate::platform::storage::{self, Refused};
use crate::platform::{events, json};

/// One owner's sites share an origin, so every key starts with this.
const PREFIX: &str = "guesswork.";
const CANNOT_SAVE: &str = "This browser is not letting Guesswork save: its storage is blocked or full. \
    You can play on, but what you do now will be forgotten when you close the page.";

struct Watch {
    key: String,
    changed: ArcTrigger,
    /// What storage refused to take. It stands in until the page closes.
    unsaved: Option<String>,
}

thread_local! {
    static WATCHES: RefCell<Vec<Watch>> = const { RefCell::new(Vec::new()) };
    static NOTICE: ArcRwSignal<String> = ArcRwSignal::default();
    static REPORTED: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// The stored value, unless it is missing or unreadable. Reactive.
pub fn read<T: Format>(document: Document) -> Option<T> {
    current_text(document)?.and_then(|text| T::decode(&text)).map_err(report_unreadable).ok()
}

/// The same, as text.
pub(super) fn read_text(document: Document) -> Option<String> {
    current_text(document)?.and_then(|text| document.check(&text).map(|()| text)).map_err(report_unreadable).ok()
}

/// Returns whether the value really reached storage. If not, it is kept in memory.
pub fn write(document: Document, value: &impl Format) -> bool {
    write_text(document, value.encode())
}

/// Changes a value as it stands now, so that what another tab wrote is kept.
pub fn update<T: Format + Default>(document: Document, change: impl FnOnce(&mut T)) -> bool {
    let mut value = untrack(|| read(document)).unwrap_or_default();
    change(&mut value);
    write(document, &value)
}

pub fn remove(document: Document) {
    let _ = storage::remove(&key(document));
    forget_copies(Some(&key(document)));
}

/// Removes this app's keys, those set aside included, and no others. Returns whether storage allowed it.
pub fn erase_all() -> bool {
    let erased = storage::keys()
        .and_then(|keys| keys.iter().filter(|key| key.starts_with(PREFIX)).try_for_each(|key| storage::remove(key)));
    forget_copies(None);
    erased.is_ok()
}

/// Whether closing the page would lose nothing.
pub fn is_all_saved() -> bool {
    WATCHES.with_borrow(|watches| {
        watches.iter().all(|watch| {
            watch.changed.track();
            watch.unsaved.is_none()
        })
    })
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

fn key(document: Document) -> String {
    format!("{PREFIX}{}", document.name())
}

fn with_watch<R>(key: &str, action: impl FnOnce(&mut Watch) -> R) -> R {
    WATCHES.with_borrow_mut(|watches| {
        let index = watches.iter().position(|watch| watch.key == key).unwrap_or_else(|| {
            watches.push(Watch { key: key.to_owned(), changed: ArcTrigger::new(), unsaved: None });
            watches.len() - 1
        });
        action(&mut watches[index])
    })
}

fn current_text(document: Document) -> Option<Result<String, Unreadable>> {
    let key = key(document);
    let (changed, unsaved) = with_watch(&key, |watch| (watch.changed.clone(), watch.unsaved.clone()));
    changed.track();
    unsaved.map(Ok).or_else(|| Some(json::unwrap(&storage::get(&key).map_err(|Refused| report(CANNOT_SAVE)).ok()??)))
}

pub(super) fn write_text(document: Document, text: String) -> bool {
    let key = key(document);
    let make_way = |old: Option<String>| match old {
        Some(old) if json::unwrap(&old).and_then(|text| document.check(&text)).is_err() => {
            set_aside(&document.name(), &old)
        }
        _ => Ok(()),
    };
    let saved = storage::get(&key).and_then(make_way).and_then(|()| storage::set(&key, &json::wrap(&text))).is_ok();
    if !saved {
        report(CANNOT_SAVE);
    }
    let changed = with_watch(&key, |watch| {
        watch.unsaved = (!saved).then_some(text);
        watch.changed.clone()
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

pub(super) fn shed_readers() {
    WATCHES.with_borrow(|watches| watches.iter().for_each(|watch| super::shed(&watch.changed)));
}

/// Makes readers of `key`, or of every key, go back to storage.
fn forget_copies(key: Option<&str>) {
    let mut triggers = Vec::new();
    WATCHES.with_borrow_mut(|watches| {
        for watch in watches.iter_mut().filter(|watch| key.is_none_or(|key| key == watch.key)) {
            watch.unsaved = None;
            triggers.push(watch.changed.clone());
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
