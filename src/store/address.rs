//! The page in the address bar, and whatever a link has handed to it.

use leptos::ev;
use leptos::prelude::*;

use crate::engine::link::safely_ended;
use crate::platform::{events, page};
use crate::route::{Page, Route};

pub fn current_route() -> Route {
    Route::parse(&page::fragment())
}

/// What a button on one page asks of the game on the next.
#[derive(Clone, Copy, PartialEq)]
pub enum Wish {
    /// An unfinished round will do.
    AnyRound,
    NewRound,
}

#[derive(Clone, Copy)]
pub struct Address {
    pub page: Memo<Page>,
    /// The day that the address asks for, as it was written.
    pub date: RwSignal<Option<String>>,
    /// The page before this one.
    previous: StoredValue<Page>,
    /// It is not in the address, where a reload would repeat it.
    wish_to_play: StoredValue<Option<Wish>>,
}

impl Address {
    pub(super) fn provide() {
        let (current, set_current) = signal(current_route().page);
        let (previous, date) = (StoredValue::new(Page::Word), RwSignal::new(current_route().date));
        events::on_window(ev::hashchange, move |_| {
            if date.get() != current_route().date {
                date.set(current_route().date);
            }
            if current.get() != current_route().page {
                previous.set_value(current.get());
                set_current.set(current_route().page);
            }
        });
        provide_context(Self {
            page: Memo::new(move |_| current.get()),
            date,
            previous,
            wish_to_play: StoredValue::new(None),
        });
    }

    pub fn go_back(self) {
        go_to(self.previous.get_value());
    }

    pub fn go_and_play(self, page: Page, wish: Wish) {
        self.wish_to_play.set_value(Some(wish));
        go_to(page);
    }

    pub fn take_wish_to_play(self) -> Option<Wish> {
        self.wish_to_play.write_value().take()
    }
}

/// The list or challenge in the address, until the page has dealt with it.
#[derive(Clone, Copy)]
pub struct LinkInHand {
    page: Page,
    link: RwSignal<Option<String>>,
}

impl LinkInHand {
    pub(super) fn provide(page: Page) {
        let link = RwSignal::new(current_route().link);
        events::on_window(ev::hashchange, move |_| {
            if current_route().page == page {
                link.set(current_route().link);
            }
        });
        provide_context(Self { page, link });
    }

    pub fn get(self) -> Option<String> {
        self.link.get()
    }

    /// Takes it out of the address and the history, so that a reload does not open it again.
    pub fn clear(self) {
        if self.link.read_untracked().is_some() {
            page::replace_fragment(&self.page.href());
            self.link.set(None);
        }
    }
}

/// The part of `page` that the address names, for as long as that page is open.
pub fn follow_within(page: Page) -> RwSignal<String> {
    let within = RwSignal::new(current_route().within);
    events::on_window(ev::hashchange, move |_| {
        if current_route().page == page && current_route().within != within.get() {
            within.set(current_route().within);
        }
    });
    within
}

pub fn go_to(page: Page) {
    page::set_fragment(&page.href());
}

/// A whole address, to send to someone else.
pub fn link_to(page: Page, link: Option<&str>) -> String {
    link_within(page, "", link)
}

/// `within` is a part of the page, or nothing.
pub fn link_within(page: Page, within: &str, link: Option<&str>) -> String {
    let query = link.map(|link| format!("?{}", safely_ended(link))).unwrap_or_default();
    let slash = if within.is_empty() { "" } else { "/" };
    format!("{}{}{slash}{within}{query}", page::site_address(), page.href())
}
