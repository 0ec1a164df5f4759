//! The words of Pictures, Expert and Sneaky. Only someone who picks one of those levels downloads this.

use std::pin::Pin;
use std::sync::Arc;

use futures_util::future::try_join_all;

use crate::engine::locale::Locale;
use crate::engine::word::{Level, Puzzle, Seen, Stock};
use crate::platform::entropy;
use crate::platform::loading::{NotLoaded, fetch_text, on_demand};

pub(super) type Deal = Arc<dyn Fn(&mut Seen) -> Option<Puzzle> + Send + Sync>;
type Fetch = fn(Level, Locale) -> Pin<Box<dyn Future<Output = Result<Deal, NotLoaded>>>>;

on_demand! {
    levels: pub(super) fn load() -> Fetch { |level, locale| Box::pin(fetch(level, locale)) }
}

async fn fetch(level: Level, locale: Locale) -> Result<Deal, NotLoaded> {
    let files = try_join_all(Stock::files(level, locale).iter().map(|path| fetch_text(path))).await?;
    let stock = Stock::new(level, locale, &files).ok_or(NotLoaded)?;
    Ok(Arc::new(move |seen| stock.deal(seen, &mut entropy::rng())))
}
