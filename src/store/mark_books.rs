//! The class's hand-ins, which belong to the device.

use std::cmp::Reverse;

use leptos::prelude::*;

use super::Documents;
use crate::engine::class::{MarkBook, MarkBookLabel, Sent};
use crate::engine::lists::{ListId, WordList};
use crate::engine::saved::{Document, Stored};

#[derive(Clone, Copy)]
pub struct MarkBooks {
    documents: Documents,
    changed: Trigger,
}

impl MarkBooks {
    pub fn open() -> Self {
        let books = Self { documents: expect_context(), changed: Trigger::new() };
        books.documents.watch(Document::MARK_BOOKS.to_owned(), move |_| books.changed.notify());
        books
    }

    /// The latest first.
    pub fn labels(self) -> Vec<(ListId, MarkBookLabel)> {
        self.changed.track();
        let label = |(name, json): (String, String)| match Document::named(&name)? {
            Document::MarkBook(id) => Some((id, MarkBookLabel::of(&Stored::from_json(&json, 1).ok()?.lines)?)),
            _ => None,
        };
        let mut labels: Vec<_> = self.documents.read_all(Document::MARK_BOOKS).into_iter().filter_map(label).collect();
        labels.sort_by_key(|(_, label)| Reverse(label.latest));
        labels
    }

    pub fn get(self, id: ListId) -> Option<MarkBook> {
        self.changed.track();
        self.documents.load(Document::MarkBook(id))
    }

    /// Changes the book of `list`, which is begun if there is none, and goes once it is empty.
    pub fn change<R>(self, list: &WordList, change: impl FnOnce(&mut MarkBook) -> R) -> R {
        let document = Document::MarkBook(list.id_by_contents());
        let mut book = self.documents.load(document).unwrap_or_else(|| MarkBook::new(list.clone()));
        let outcome = change(&mut book);
        if book.hand_ins.is_empty() {
            self.documents.remove(&document.name());
        } else {
            self.documents.store(document, &book);
        }
        outcome
    }

    /// A player on this device needs no link.
    pub fn note(self, Sent { hand_in, list }: Sent) {
        self.change(&list, |book| book.put(hand_in));
    }
}
