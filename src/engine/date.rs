//! Dates as a wall calendar has them. With no hours in them, a day of 23 or 25 hours is like any other.

use std::fmt;
use std::str::FromStr;

use super::Unreadable;
use super::text::{fields, number};

const MONTHS: &str = "January February March April May June July August September October November December";

/// Its text is `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Date {
    month: Month,
    day: u32,
}

/// Months since January of the year 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Month(u32);

impl Date {
    /// The nearest real date, so that a device's clock can never leave a player without one.
    pub(crate) fn nearest(year: u32, month: u32, day: u32) -> Self {
        Month(12 * year.clamp(1, 9999) + month.clamp(1, 12) - 1).day(day)
    }

    pub(crate) fn month(self) -> Month {
        self.month
    }

    /// Rises by one each day. Day 0 was a Monday.
    pub(crate) fn ordinal(self) -> i32 {
        self.month.first_ordinal() + self.day as i32 - 1
    }

    /// "25 December"
    pub(crate) fn name(self) -> String {
        format!("{} {}", self.day, self.month.name())
    }
}

impl Month {
    pub(crate) fn day(self, day: u32) -> Date {
        Date { month: self, day: day.clamp(1, self.days()) }
    }

    pub(crate) fn earlier(self, months: usize) -> Self {
        Self(self.0.saturating_sub(months as u32).max(12))
    }

    pub(crate) fn year(self) -> u32 {
        self.0 / 12
    }

    pub(crate) fn name(self) -> &'static str {
        MONTHS.split(' ').nth(self.0 as usize % 12).unwrap_or_default()
    }

    pub(crate) fn days(self) -> u32 {
        (Self(self.0 + 1).first_ordinal() - self.first_ordinal()) as u32
    }

    /// How many days of its first week, from Monday, belong to the month before.
    pub(crate) fn days_before(self) -> u32 {
        self.first_ordinal() as u32 % 7
    }

    fn first_ordinal(self) -> i32 {
        // Years that start in March end on the leap day, and their months run 31, 30, 31, 30, 31 and repeat.
        let (years, months) = ((self.0 - 2) / 12, (self.0 - 2) % 12);
        let leap_days = years / 4 - years / 100 + years / 400;
        (365 * years + leap_days + (153 * months + 2) / 5 + 2) as i32
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.month.year(), self.month.0 % 12 + 1, self.day)
    }
}

impl FromStr for Date {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        let [year, month, day] = fields(text, '-')?;
        let date = Self::nearest(number(year, "date")?, number(month, "date")?, number(day, "date")?);
        if date.to_string() == text { Ok(date) } else { Err(Unreadable::Invalid("date")) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_calendar_has_its_leap_years_and_its_weekdays() {
        let february = |year| Date::nearest(year, 2, 1).month().days();
        assert_eq!([1970, 2000, 2028, 2100].map(february), [28, 29, 29, 28]);
        // 1 January 1970 was a Thursday, and 47,482 days before 1 January 2100.
        assert_eq!(Date::nearest(1970, 1, 1).month().days_before(), 3);
        assert_eq!(Date::nearest(2100, 1, 1).ordinal() - Date::nearest(1970, 1, 1).ordinal(), 47_482);
    }

    #[test]
    fn only_a_real_date_is_read() {
        assert_eq!("2026-12-25".parse::<Date>().unwrap().name(), "25 December");
        for bad in ["", "2026-02-29", "2026-13-01", "0000-01-01", "4000000000-01-01", "normal"] {
            assert!(bad.parse::<Date>().is_err(), "{bad}");
        }
    }
}
