//! Dealing the word game's next word. What it needs is fetched ahead, so that Start seldom waits.

use std::sync::Arc;

use leptos::prelude::*;
use rand::rngs::SmallRng;

use super::own_lists::{self, OwnLists};
use super::settings::{WORD_CATEGORY, WORD_LEVEL};
use super::word_stock::{self, Deal};
use super::{Documents, GameState, PageOwner, Persisted, Settings};
use crate::engine::document::Document;
use crate::engine::lists::ListChoice;
use crate::engine::locale::Locale;
use crate::engine::word::{self, Category, Level, Puzzle, Seen, WordGame};
use crate::engine::{Named, RoundKind};
use crate::platform::entropy;
use crate::platform::events::effect;
use crate::platform::loading::{NotLoaded, fetch_text, in_time, spawn_owned};

#[derive(Clone, Copy)]
pub struct WordDealer {
    state: GameState<WordGame>,
    on_start: fn(GameState<WordGame>),
    settings: Settings,
    documents: Documents,
    own_lists: RwSignal<Option<Arc<dyn OwnLists>>>,
    /// The lists are opened in this, so that they last as long as the page.
    page: PageOwner,
    seen: Persisted<Seen>,
    /// The next category is chosen with a copy of this, so it can be chosen ahead with the same outcome.
    rng: StoredValue<SmallRng>,
    fetched: StoredValue<Fetched>,
    /// Whether a round should start as soon as what it needs arrives.
    is_waiting: RwSignal<bool>,
}

#[derive(Default)]
struct Fetched {
    /// The path and the text of each category's file.
    files: Vec<(String, String)>,
    stock: Option<((Level, Locale), Deal)>,
}

impl WordDealer {
    pub fn new(state: GameState<WordGame>, on_start: fn(GameState<WordGame>)) -> Self {
        let dealer = Self {
            state,
            on_start,
            settings: expect_context(),
            documents: expect_context(),
            own_lists: RwSignal::new(None),
            page: PageOwner::here(),
            seen: Persisted::open(Document::Seen),
            rng: StoredValue::new(entropy::rng()),
            fetched: StoredValue::default(),
            is_waiting: RwSignal::new(false),
        };
        // Another tab may make the first list.
        dealer.documents.watch(Document::LISTS.to_owned(), move |_| dealer.is_waiting.notify());
        effect(move || {
            dealer.is_waiting.track();
            // The settings and the words seen decide what is needed.
            let _ = dealer.next_category();
            spawn_owned(dealer.prepare());
        });
        dealer
    }

    /// Each of the player's lists: its value for the category setting, and its name.
    pub fn own_categories(self) -> Vec<(String, String)> {
        self.own_lists.get().map(|lists| lists.choices()).unwrap_or_default()
    }

    pub fn deal(self) {
        match self.next_puzzle() {
            Some(puzzle) => self.start(puzzle),
            None => {
                self.state.messages.notify(tr!("Finding a word…"));
                self.is_waiting.set(true);
            }
        }
    }

    fn start(self, puzzle: Puzzle) {
        self.state.start(RoundKind::Level(self.settings.get(&WORD_LEVEL).difficulty()), puzzle);
        (self.on_start)(self.state);
    }

    /// `None` until what it needs has been fetched.
    fn next_puzzle(self) -> Option<Puzzle> {
        let (level, category) = (self.settings.get(&WORD_LEVEL), self.settings.get(&WORD_CATEGORY));
        if level.has_stock() {
            let (deal, mut puzzle) = (self.stock()?, None);
            self.seen.update(|seen| puzzle = deal(seen));
            return puzzle;
        }
        if level.has_category()
            && ListChoice::WORD_GAME.is_a_list(&category)
            && self.has_lists()
            && let Some(puzzle) = self.own_lists.get()?.deal(&category, level)
        {
            return Some(puzzle);
        }
        let (is_one_of_all, next) = (self.categories().len() > 1, self.next_category().ok()?);
        let (file, mut entry) = (self.file_of(next)?, None);
        let pool = next.entries_in(&file)?;
        self.rng.set_value(entropy::rng());
        self.seen.update(|seen| entry = seen.draw_built_in(&pool, is_one_of_all, &mut entropy::rng()));
        level.puzzle(entry?, self.settings.word_locale()).ok()
    }

    fn has_lists(self) -> bool {
        self.documents.names().iter().any(|name| name.starts_with(Document::LISTS))
    }

    fn categories(self) -> Vec<Category> {
        let chosen = Category::from_id(&self.settings.get(&WORD_CATEGORY));
        let (level, locale) = self.wanted();
        word::categories_to_try(chosen, level, locale, &mut self.rng.get_value())
    }

    fn wanted(self) -> (Level, Locale) {
        (self.settings.get(&WORD_LEVEL), self.settings.word_locale())
    }

    fn stock(self) -> Option<Deal> {
        self.fetched.read_value().stock.clone().filter(|(kind, _)| *kind == self.wanted()).map(|(_, deal)| deal)
    }

    fn path_of(self, category: Category) -> String {
        self.settings.word_locale().category_file(category.id())
    }

    fn file_of(self, category: Category) -> Option<String> {
        let path = self.path_of(category);
        self.fetched.read_value().files.iter().find(|(fetched, _)| *fetched == path).map(|(_, file)| file.clone())
    }

    /// Where the next built-in word comes from, or else the file that must be fetched to tell.
    fn next_category(self) -> Result<Category, Category> {
        let (categories, seen) = (self.categories(), self.seen.with(Seen::clone).unwrap_or_default());
        for &category in &categories {
            if !seen.has_used_up(&category.entries_in(&self.file_of(category).ok_or(category)?).unwrap_or_default()) {
                return Ok(category);
            }
        }
        Ok(categories[0])
    }

    async fn prepare(self) {
        if self.own_lists.read_untracked().is_none()
            && self.has_lists()
            && let Ok(open) = in_time(own_lists::load()).await
        {
            self.own_lists.set(Some(self.page.run(open)));
        }
        let (level, locale) = untrack(|| self.wanted());
        if level.has_stock()
            && untrack(|| self.stock()).is_none()
            && let Ok(deal) = in_time(async { word_stock::load().await?(level, locale).await }).await
        {
            self.fetched.write_value().stock = Some(((level, locale), deal));
        }
        while !level.has_stock()
            && let Err(category) = untrack(|| self.next_category())
            && let path = untrack(|| self.path_of(category))
            && let Ok(file) = in_time(fetch_text(&path)).await
            && category.entries_in(&file).is_some()
        {
            self.fetched.write_value().files.push((path, file));
        }
        if std::mem::take(&mut *self.is_waiting.write_untracked()) {
            untrack(|| {
                self.next_puzzle().map_or_else(|| self.state.messages.notify(NotLoaded), |puzzle| self.start(puzzle))
            });
        }
    }
}
