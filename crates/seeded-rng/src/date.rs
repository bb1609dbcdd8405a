use core::fmt;
use core::str::FromStr;

const LAST_YEAR: u16 = 9999;
const SECONDS_A_DAY: u64 = 86_400;

/// A real day of the Gregorian calendar, years 0 to 9999: what a daily seed is made from.
///
/// It is written `YYYY-MM-DD`. Reading also allows spaces around it, `/` for `-`, and a month or
/// day of one digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

impl Date {
    /// The given day; months and days count from 1.
    ///
    /// # Errors
    /// [`DateError::NoSuchDay`] if the calendar has no such day.
    pub fn new(year: u16, month: u8, day: u8) -> Result<Self, DateError> {
        let real = year <= LAST_YEAR && (1..=days_in_month(year, month)).contains(&day);
        real.then_some(Self { year, month, day }).ok_or(DateError::NoSuchDay { year, month, day })
    }

    /// The UTC day of a Unix time, or `None` after the year 9999.
    pub fn from_unix_seconds(seconds: u64) -> Option<Self> {
        let mut days_left = seconds / SECONDS_A_DAY;
        for year in 1970..=LAST_YEAR {
            for month in 1..=12 {
                match days_left.checked_sub(days_in_month(year, month).into()) {
                    Some(rest) => days_left = rest,
                    None => return Some(Self { year, month, day: days_left as u8 + 1 }),
                }
            }
        }
        None
    }

    /// The year.
    pub const fn year(self) -> u16 {
        self.year
    }

    /// The month, from 1.
    pub const fn month(self) -> u8 {
        self.month
    }

    /// The day of the month, from 1.
    pub const fn day(self) -> u8 {
        self.day
    }
}

fn days_in_month(year: u16, month: u8) -> u8 {
    let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u8::from(leap),
        4 | 6 | 9 | 11 => 30,
        1..=12 => 31,
        _ => 0,
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let mut parts = text.trim().split(['-', '/']);
        let mut number = |fewest_digits: usize, most_digits: usize| {
            parts
                .next()
                .filter(|part| (fewest_digits..=most_digits).contains(&part.len()))
                .filter(|part| part.bytes().all(|byte| byte.is_ascii_digit()))
                .and_then(|part| part.parse::<u16>().ok())
                .ok_or(DateError::Form)
        };
        let (year, month, day) = (number(4, 4)?, number(1, 2)?, number(1, 2)?);
        match parts.next() {
            None => Self::new(year, month as u8, day as u8),
            Some(_) => Err(DateError::Form),
        }
    }
}

/// Why there is no such [`Date`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DateError {
    /// The text is not a year, a month and a day.
    Form,
    /// The calendar has no such day.
    #[non_exhaustive]
    NoSuchDay {
        /// The year asked for.
        year: u16,
        /// The month asked for.
        month: u8,
        /// The day asked for.
        day: u8,
    },
}

impl fmt::Display for DateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::NoSuchDay { year, month, day } = *self else {
            return f.write_str("a date is written YYYY-MM-DD, like 2026-03-14");
        };
        write!(f, "{year:04}-{month:02}-{day:02} is not a real date: ")?;
        match days_in_month(year, month) {
            _ if year > LAST_YEAR => write!(f, "years end at {LAST_YEAR}"),
            0 => f.write_str("months are 1 to 12"),
            days => write!(f, "that month has days 1 to {days}"),
        }
    }
}

impl core::error::Error for DateError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_dates_as_people_type_them() {
        for text in ["2024-02-09", " 2024-2-9\n", "2024/02/09"] {
            assert_eq!(text.parse(), Date::new(2024, 2, 9));
        }
        for text in ["", "24-02-09", "09/02/2024", "2024-02", "2024-02-09-1", "2024-+2-09"] {
            assert_eq!(text.parse::<Date>(), Err(DateError::Form), "{text}");
        }
    }

    #[test]
    fn knows_the_leap_years() {
        let leap = [1900, 2000, 2023, 2024].map(|year| Date::new(year, 2, 29).is_ok());
        assert_eq!(leap, [false, true, false, true]);
        assert!(Date::new(2024, 13, 1).is_err() && Date::new(2024, 1, 0).is_err());
    }

    #[test]
    fn finds_the_day_of_a_unix_time() {
        assert_eq!(Date::from_unix_seconds(0), Date::new(1970, 1, 1).ok());
        assert_eq!(Date::from_unix_seconds(951_868_799), Date::new(2000, 2, 29).ok());
        assert_eq!(Date::from_unix_seconds(951_868_800), Date::new(2000, 3, 1).ok());
        assert_eq!(Date::from_unix_seconds(u64::MAX), None);
    }
}
