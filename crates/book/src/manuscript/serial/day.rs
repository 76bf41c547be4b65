//! Today's count, the streak and the calendar.

use jiff::civil::Date;
use jiff::{ToSpan, ZonedDateTime};

use super::tally::{DayEntry, Tally, read_tallies};
use crate::prelude::*;

/// On this computer's clock, in its time zone.
pub fn today() -> Date {
    ZonedDateTime::now().date()
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct WritingDay {
    pub tally: Tally,
    pub goal: u32,
    /// Days in a row with typed text. Today does not break it until it is over.
    pub streak: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct WritingMonth {
    pub year: i16,
    pub month: i8,
    /// Of its first day; 0 is Monday.
    pub weekday: i8,
    pub days: Vec<CalendarDay>,
    pub typed: u32,
    pub goals_met: u32,
    pub has_earlier: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct CalendarDay {
    pub day: i8,
    pub tally: Tally,
    pub goal_met: bool,
    pub is_today: bool,
}

fn tally_of(DayEntry { typed, pasted, imported, generated, .. }: DayEntry) -> Tally {
    Tally { typed, pasted, imported, generated }
}

fn streak(days: &BTreeMap<Date, DayEntry>, today: Date) -> u32 {
    let has_typed = |day: &Date| days.get(day).is_some_and(|entry| entry.typed > 0);
    let earlier = today.series((-1).day()).skip(1).take_while(has_typed).count();
    earlier as u32 + u32::from(has_typed(&today))
}

impl Book {
    pub fn writing_day(&self, today: Date) -> Result<WritingDay> {
        let book = self.snapshot()?;
        let days = read_tallies(&book)?;
        let tally = tally_of(days.get(&today).copied().unwrap_or_default());
        Ok(WritingDay { tally, goal: book.config.targets.daily_length, streak: streak(&days, today) })
    }

    pub fn writing_month(&self, months_back: u16, today: Date) -> Result<WritingMonth> {
        let book = self.snapshot()?;
        let entries = read_tallies(&book)?;
        let first = today.first_of_month().saturating_sub(i32::from(months_back).months());
        let day = |date: Date| {
            let entry = entries.get(&date).copied().unwrap_or_default();
            let goal = if date == today || entry.goal == 0 { book.config.targets.daily_length } else { entry.goal };
            let goal_met = entry.typed >= goal.max(1);
            CalendarDay { day: date.day(), tally: tally_of(entry), goal_met, is_today: date == today }
        };
        let days: Vec<_> = first.series(1.day()).take_while(|date| date.month() == first.month()).map(day).collect();
        Ok(WritingMonth {
            year: first.year(),
            month: first.month(),
            weekday: first.weekday().to_monday_zero_offset(),
            typed: days.iter().map(|day| day.tally.typed).fold(0, u32::saturating_add),
            goals_met: days.iter().filter(|day| day.goal_met).count() as u32,
            has_earlier: entries.range(..first).next().is_some(),
            days,
        })
    }
}
