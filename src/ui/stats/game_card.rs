//! One game's figures, best scores and chart.

use super::calendar::calendar;
use crate::engine::daily::Diary;
use crate::engine::saved::Record;
use crate::engine::stats::{Bar, Summary};
use crate::engine::{Named, Slot, count, grouped, sentence_case};
use crate::platform::time;
use crate::ui::html::{El, el};
use crate::ui::parts::{self, table, table_row};

pub fn card(slot: Slot, records: &[Record]) -> El {
    let (summary, diary) = (Summary::of(slot, records), (slot == Slot::Daily).then(|| Diary::of(records)));
    let (streak, best_streak) =
        diary.as_ref().map_or((summary.streak, summary.best_streak), |diary| diary.streaks(time::today()));
    let figures = [("Played", summary.played), ("Won", summary.won), ("Streak", streak), ("Best streak", best_streak)]
        .map(|(name, value)| el("").children([el("dt").text(name), el("dd").text(&grouped(value))]));
    let mut card = parts::card(slot.name()).attr("aria-label", slot.name()).child(el("dl.figures").children(figures));

    if let (played @ 1.., won) = summary.assisted {
        card = card.child(el("p.quiet").text(&format!(
            "Assisted: {}, with {}.",
            count(played, "round"),
            count(won, "win")
        )));
    }
    if slot == Slot::TicTacToe {
        card = card.child(el("p.quiet").text("Wins and streaks count games against the computer."));
    }
    if !summary.chart.is_empty() {
        card = card.child(chart(slot, &summary.chart));
    }
    if !summary.best.is_empty() {
        let row = |best: &Record| table_row(&[&sentence_case(&best.level), &slot.figures(&best.tally)]);
        card = card.child(table("Best scores", &["Level", "Best"], el("tbody").children(summary.best.iter().map(row))));
    }
    card.children(diary.map(calendar))
}

/// A table with a bar in each row, so the chart is its own text equivalent.
fn chart(slot: Slot, bars: &[Bar]) -> El {
    let longest = bars.iter().map(|bar| bar.unassisted + bar.assisted).max().unwrap_or(1);
    let is_assisted = bars.iter().any(|bar| bar.assisted > 0);
    let part =
        |selector, wins: usize| el(selector).attr("style", &format!("--share:{}", (100 * wins).div_ceil(longest)));
    let row = |&Bar { least, most, unassisted, assisted }: &Bar| {
        let from = if least == most { String::new() } else { format!("{least}–") };
        let help = if assisted == 0 { String::new() } else { format!(" ({} assisted)", grouped(assisted)) };
        let bar = el("").children([part("i", unassisted), part("i.assisted", assisted)]);
        el("tr").children([
            el("td").text(&(from + &count(most as usize, slot.unit()))),
            el("td").child(bar.text(&(grouped(unassisted + assisted) + &help))),
        ])
    };
    table("Wins", &["Won with", "Wins"], el("tbody").children(bars.iter().map(row)))
        .attr("class", "chart")
        .attr_if("data-assisted", move || is_assisted)
}
